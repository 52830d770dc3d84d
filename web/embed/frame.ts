// The frame that holds a game, and the host's end of the protocol.

import {
  type Call,
  type GameMessage,
  type HostMessage,
  type Kept,
  type Look,
  PROTOCOL,
  post,
} from "../shell/protocol.ts";

const CALL_TIMEOUT_MILLIS = 60_000;
/** Some browsers fire no event at all for a frame that they could not fetch. */
const LOAD_TIMEOUT_MILLIS = 20_000;
/** A page that has loaded has spoken already, but its message may still be on the way. */
const ANSWER_TIMEOUT_MILLIS = 2000;

/** A browser does not say whether a frame holds the game or an error page, so silence is `lost`. */
export type Status = "closed" | "loading" | "shown" | "lost";

interface PendingCall<State> {
  call: Call;
  resolve(state: State): void;
  reject(error: Error): void;
}

/** A sandboxed frame's origin is opaque, and so is that of any frame in a sandboxed page. */
function originOf(iframe: HTMLIFrameElement): string {
  const isSandboxed = iframe.getAttribute("sandbox")?.includes("allow-same-origin") === false;
  return isSandboxed || origin === "null" ? "null" : new URL(iframe.src).origin;
}

/** It lasts as long as its element, so that calls and what was kept outlive each iframe. */
export class GameFrame<State> {
  status: Status = "closed";
  readonly #pending = new Map<number, PendingCall<State>>();
  readonly #look: () => Look;
  readonly #onStatus: () => void;
  readonly #onEvent: (event: Event) => void;
  #iframe?: HTMLIFrameElement;
  #kept?: Kept;
  #ready = false;
  /** Why the game has stopped, in its own words. */
  #stopped?: string;
  #silence?: number;
  #nextCallId = 0;

  constructor(look: () => Look, onStatus: () => void, onEvent: (event: Event) => void) {
    this.#look = look;
    this.#onStatus = onStatus;
    this.#onEvent = onEvent;
  }

  open(iframe: HTMLIFrameElement): void {
    this.close();
    this.#iframe = iframe;
    this.#setStatus("loading");
    this.#expectMessage(LOAD_TIMEOUT_MILLIS);
    iframe.addEventListener("load", () => {
      if (this.status === "loading" || this.#ready) this.#expectMessage(ANSWER_TIMEOUT_MILLIS);
      // A reload can fail too. A game that is still there answers this.
      if (this.#ready) this.#send({ type: "call", id: -1, method: "state" });
    });
  }

  close(): void {
    clearTimeout(this.#silence);
    this.#iframe?.remove();
    this.#iframe = undefined;
    this.#ready = false;
    this.#stopped = undefined;
    this.#setStatus("closed");
  }

  /** It waits for the game to be ready. */
  call(call: Call): Promise<State> {
    const id = this.#nextCallId++;
    return new Promise<State>((resolve, reject) => {
      this.#pending.set(id, { call, resolve, reject });
      setTimeout(() => reject(new Error("Isomines did not answer.")), CALL_TIMEOUT_MILLIS);
      if (this.#stopped) this.#rejectCalls(this.#stopped);
      else if (this.#ready) this.#send({ type: "call", id, ...call });
    }).finally(() => this.#pending.delete(id));
  }

  shareLook(): void {
    const look = this.#look();
    if (this.#ready) this.#send({ type: "look", look });
  }

  receive({ source, origin, data }: MessageEvent): void {
    if (!source || source !== this.#iframe?.contentWindow || data?.isomines !== PROTOCOL) return;
    // Even a late game is shown, and one that a redirect took to an origin that we do not talk to.
    clearTimeout(this.#silence);
    this.#setStatus("shown");
    if (origin === originOf(this.#iframe)) this.#obey(data);
  }

  #obey(message: GameMessage<State>): void {
    if (message.type === "hello") {
      this.#ready = false;
      this.#stopped = undefined;
      this.#send({ type: "init", look: this.#look(), kept: this.#kept });
    } else if (message.type === "keep") {
      this.#kept = message.kept;
    } else if (message.type === "reply") {
      const pending = this.#pending.get(message.id);
      if (message.state) pending?.resolve(message.state);
      else pending?.reject(new Error(message.error));
    } else if (message.type === "failed") {
      this.#stopped = message.error;
      this.#rejectCalls(message.error);
    } else if (message.type === "event") {
      if (message.name === "ready") this.#becomeReady();
      const options = { detail: message.detail, bubbles: true, composed: true };
      this.#onEvent(new CustomEvent(`isomines:${message.name}`, options));
    }
  }

  #becomeReady(): void {
    this.#ready = true;
    this.shareLook();
    for (const [id, { call }] of this.#pending) this.#send({ type: "call", id, ...call });
  }

  #expectMessage(millis: number): void {
    clearTimeout(this.#silence);
    this.#silence = window.setTimeout(() => {
      this.#setStatus("lost");
      this.#rejectCalls(`Isomines did not load from ${this.#iframe?.src}`);
    }, millis);
  }

  #rejectCalls(message: string): void {
    for (const { reject } of this.#pending.values()) reject(new Error(message));
  }

  #setStatus(status: Status): void {
    if (status === this.status) return;
    this.status = status;
    this.#onStatus();
  }

  #send(message: HostMessage): void {
    const iframe = this.#iframe;
    if (iframe?.contentWindow) post(iframe.contentWindow, originOf(iframe), message);
  }
}

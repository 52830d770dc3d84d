// A game's element: a poster, then the game in a frame, and the host's end of the protocol.

import { html } from "../shell/dom.ts";
import type { GameInfo } from "../shell/game-info.ts";
import {
  type Call,
  type GameMessage,
  type HostMessage,
  isFrom,
  type Kept,
  post,
} from "../shell/protocol.ts";
import { playPageOf } from "../shell/urls.ts";
import { gameAddress } from "./attributes.ts";
import { folderFor } from "./folders.ts";
import { lookOf, watchLook } from "./host-look.ts";

const CALL_TIMEOUT_MILLIS = 60_000;

/** What stands in for a game until the reader asks for it. */
export interface Poster {
  /** The button's label. */
  invitation(kind: string, language: string): string;
  /** `game` is the element's board as text, or empty. */
  picture(game: string): Element;
}

/** What all the elements of one game share. */
export interface Definition {
  info: GameInfo;
  poster: Poster;
  sheet: CSSStyleSheet;
  /** Where the game is installed, as far as this page's scripts have said. */
  folders: string[];
  connected: Set<GameElement<unknown>>;
}

interface PendingCall<State> {
  call: Call;
  resolve(state: State): void;
  reject(error: Error): void;
}

export class GameElement<State> extends HTMLElement {
  readonly #definition: Definition;
  readonly #root = this.attachShadow({ mode: "open" });
  readonly #box = html("div", { class: "themed" });
  readonly #pending = new Map<number, PendingCall<State>>();
  /** Settled when it first connects, so that it stays when the element moves. */
  #folder?: URL;
  #frame?: HTMLIFrameElement;
  #listening?: AbortController;
  #saveId?: string;
  #kept?: Kept;
  #ready = false;
  #nextCallId = 0;

  constructor(definition: Definition) {
    super();
    this.#definition = definition;
  }

  /** Starts another game like this one, or a puzzle afresh. */
  newGame(): Promise<State> {
    return this.#call({ method: "newGame" });
  }

  /** Opens a board, position or record. Rejects with the cause when it cannot be read. */
  load(text: string): Promise<State> {
    return this.#call({ method: "load", text });
  }

  state(): Promise<State> {
    return this.#call({ method: "state" });
  }

  connectedCallback(): void {
    const { connected, sheet, folders } = this.#definition;
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    this.#saveId ??= this.#freeSaveId();
    this.#folder ??= folderFor(this, folders);
    connected.add(this);
    this.#root.adoptedStyleSheets = [sheet];
    this.#render();
    addEventListener("message", (event) => this.#receive(event), { signal });
    watchLook(this, () => this.#shareLook("look"), signal);
    if (this.getAttribute("start") === "visible") this.#startWhenVisible(signal);
  }

  disconnectedCallback(): void {
    this.#listening?.abort();
    this.#definition.connected.delete(this);
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    if (!this.#definition.connected.has(this)) {
      if (name === "slug") this.#folder = undefined;
    } else if (name === "slug") {
      this.checkFolder();
    } else {
      this.#render();
    }
  }

  /** @internal */
  checkFolder(): void {
    const folder = folderFor(this, this.#definition.folders);
    if (folder.href === this.#folder?.href) return;
    this.#folder = folder;
    this.#render();
  }

  /** The post's path, and the element's id or else its place. It stays when the element moves. */
  #freeSaveId(): string {
    const path = location.pathname.replace(/index\.html$/, "");
    if (this.id) return `${path}#${this.id}`;
    const taken = [...this.#definition.connected].map((other) => other.#saveId);
    let place = 1;
    while (taken.includes(`${path}@${place}`)) place++;
    return `${path}@${place}`;
  }

  #option(name: string): string | undefined {
    const typed = name === "game" && this.querySelector('script[type="text/plain"]')?.textContent;
    return (typed || this.getAttribute(name))?.trim();
  }

  #address(extra?: Record<string, string>): string {
    return gameAddress(this.#definition.info, (name) => this.#option(name), extra);
  }

  /** Shows the poster, and starts afresh a game that had been started. */
  #render(): void {
    if (!this.#folder) return;
    const { poster } = this.#definition;
    const label = poster.invitation(
      this.#option("kind") ?? "play",
      this.lang || navigator.language,
    );
    const picture = poster.picture(this.#option("game") ?? "");
    const button = html("button", { type: "button" }, picture, html("span", {}, label));
    button.addEventListener("click", () => this.#start());
    const playPage = `${playPageOf(this.#folder)}index.html`;
    const printedLink = html("a", { href: playPage + this.#address() }, `${label}: ${playPage}`);
    this.#box.replaceChildren(button);
    this.#root.replaceChildren(this.#box, printedLink);

    const wasStarted = this.#frame !== undefined || this.#pending.size > 0;
    this.#frame = undefined;
    this.#ready = false;
    this.#shareLook("look");
    if (wasStarted) this.#start();
  }

  #startWhenVisible(signal: AbortSignal): void {
    const watcher = new IntersectionObserver((entries) => {
      if (entries.at(-1)?.isIntersecting) this.#start();
    });
    watcher.observe(this);
    signal.addEventListener("abort", () => watcher.disconnect());
  }

  #start(): void {
    if (this.#frame || !this.isConnected) return;
    const address = this.#address({ id: this.#saveId ?? "", host: origin });
    const frame = html("iframe", {
      title: this.title || this.#definition.info.title,
      allow: "fullscreen; clipboard-write",
      sandbox: this.getAttribute("sandbox") ?? undefined,
      src: `${this.#folder}index.html${address}`,
    });
    frame.addEventListener("load", () => {
      const button = this.#box.querySelector("button");
      if (button && this.#root.activeElement === button) frame.focus();
      button?.remove();
    });
    this.#frame = this.#box.appendChild(frame);
  }

  /** A sandboxed frame's origin is opaque, and so is that of any frame in a sandboxed page. */
  get #gameOrigin(): string {
    const sandbox = this.#frame?.getAttribute("sandbox");
    const isSandboxed = typeof sandbox === "string" && !sandbox.includes("allow-same-origin");
    if (isSandboxed || origin === "null" || !this.#folder) return "null";
    return this.#folder.origin;
  }

  #send(message: HostMessage): void {
    if (this.#frame?.contentWindow) post(this.#frame.contentWindow, this.#gameOrigin, message);
  }

  #shareLook(type: "init" | "look"): void {
    const look = lookOf(this, this.#definition.info.colours, this.#root);
    this.#box.dataset.theme = look.theme;
    if (type === "init") this.#send({ type, look, kept: this.#kept });
    else if (this.#ready) this.#send({ type, look });
  }

  #call(call: Call): Promise<State> {
    const id = this.#nextCallId++;
    return new Promise<State>((resolve, reject) => {
      this.#pending.set(id, { call, resolve, reject });
      setTimeout(() => reject(new Error("Isomines did not answer.")), CALL_TIMEOUT_MILLIS);
      if (this.#ready) this.#send({ type: "call", id, ...call });
      this.#start();
    }).finally(() => this.#pending.delete(id));
  }

  #receive(event: MessageEvent<GameMessage<State>>): void {
    if (!this.#frame || !isFrom(event, this.#frame.contentWindow, this.#gameOrigin)) return;
    const message = event.data;
    if (message.type === "hello") {
      this.#ready = false;
      this.#shareLook("init");
    } else if (message.type === "keep") {
      this.#kept = message.kept;
    } else if (message.type === "reply") {
      const pending = this.#pending.get(message.id);
      if (message.state) pending?.resolve(message.state);
      else pending?.reject(new Error(message.error));
    } else if (message.type === "failed") {
      for (const { reject } of this.#pending.values()) reject(new Error(message.error));
    } else if (message.type === "event") {
      if (message.name === "ready") this.#becomeReady();
      const options = { detail: message.detail, bubbles: true, composed: true };
      this.dispatchEvent(new CustomEvent(`isomines:${message.name}`, options));
    }
  }

  #becomeReady(): void {
    this.#ready = true;
    this.#shareLook("look");
    for (const [id, { call }] of this.#pending) this.#send({ type: "call", id, ...call });
  }
}

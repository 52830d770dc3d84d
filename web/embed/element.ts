// <iso-mines>: a poster, then the game in a frame, and the host's end of the protocol.

import { invitation, poster } from "../games/mines/poster.ts";
import { html } from "../shell/dom.ts";
import {
  type Call,
  type EventDetails,
  type GameMessage,
  type GameState,
  type HostMessage,
  isFrom,
  type Kept,
  post,
} from "../shell/protocol.ts";
import { type Attribute, BOXES, gameAddress, PARAMETERS } from "./embedding.ts";
import { lookOf, watchLook } from "./host-look.ts";

export type { EventDetails, GameState, MoveDetail } from "../shell/protocol.ts";

/** poster.css, put in by the build. */
declare const POSTER_CSS: string;

const PATIENCE_MILLIS = 60_000;
const folder = new URL(".", import.meta.url);
const playPage = new URL(`../../play/${folder.pathname.split("/").at(-2)}/index.html`, folder);
const connected = new Set<IsoMinesElement>();

// A constructed sheet, since a strict CSP would block a style element.
const sheet = new CSSStyleSheet();
const sizes = Object.entries(BOXES).map(
  ([kind, box]) => `:host${kind === "play" ? "" : `([kind=${kind}])`}{${box}}`,
);
const printed = "@media print{:host{aspect-ratio:auto!important;min-height:0!important}}";
sheet.replaceSync(
  `${sizes.join("")}${POSTER_CSS}${printed}:host([hidden]){display:none!important}`,
);

interface Pending {
  call: Call;
  resolve(state: GameState): void;
  reject(error: Error): void;
}

export class IsoMinesElement extends HTMLElement {
  static observedAttributes = [...Object.keys(PARAMETERS), "game"];

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #box = html("div", { class: "themed" });
  readonly #pending = new Map<number, Pending>();
  #frame?: HTMLIFrameElement;
  #listening?: AbortController;
  #saveId?: string;
  #kept?: Kept;
  #ready = false;
  #calls = 0;

  /** Starts another game of the same size, or a puzzle afresh. */
  newGame(): Promise<GameState> {
    return this.#call({ method: "newGame" });
  }

  /** Opens a board, position or record. Rejects with the cause when it cannot be read. */
  load(text: string): Promise<GameState> {
    return this.#call({ method: "load", text });
  }

  state(): Promise<GameState> {
    return this.#call({ method: "state" });
  }

  connectedCallback(): void {
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    this.#saveId ??= this.#freeSaveId();
    connected.add(this);
    this.#root.adoptedStyleSheets = [sheet];
    this.#render();
    addEventListener("message", (event) => this.#receive(event), { signal });
    watchLook(this, () => this.#shareLook("look"), signal);
    if (this.getAttribute("start") !== "visible") return;
    const watcher = new IntersectionObserver(
      (entries) => entries.at(-1)?.isIntersecting && this.#start(),
    );
    watcher.observe(this);
    signal.addEventListener("abort", () => watcher.disconnect());
  }

  disconnectedCallback(): void {
    this.#listening?.abort();
    connected.delete(this);
  }

  attributeChangedCallback(_name: string, before: string | null, after: string | null): void {
    if (connected.has(this) && before !== after) this.#render();
  }

  /** The post's path, and the element's id or else its place. It stays when the element moves. */
  #freeSaveId(): string {
    const path = location.pathname.replace(/index\.html$/, "");
    const taken = [...connected].map((other) => other.#saveId);
    let place = 1;
    while (taken.includes(`${path}@${place}`)) place++;
    return this.id ? `${path}#${this.id}` : `${path}@${place}`;
  }

  #option(name: Attribute): string | null {
    const typed = name === "game" && this.querySelector('script[type="text/plain"]')?.textContent;
    return (typed || this.getAttribute(name))?.trim() ?? null;
  }

  #render(): void {
    const label = invitation(this.#option("kind"), this.lang || navigator.language);
    const href = playPage + gameAddress((name) => this.#option(name));
    const button = poster(label, this.#option("game") ?? "");
    button.addEventListener("click", () => this.#start());
    this.#box.replaceChildren(button);
    this.#root.replaceChildren(this.#box, html("a", { href }, `${label}: ${playPage}`));
    const wasStarted = this.#frame || this.#pending.size > 0;
    this.#frame = undefined;
    this.#ready = false;
    this.#shareLook("look");
    if (wasStarted) this.#start();
  }

  #start(): void {
    if (this.#frame || !this.isConnected) return;
    const address = gameAddress((name) => this.#option(name), {
      id: this.#saveId ?? "",
      host: origin,
    });
    const frame = html("iframe", {
      title: this.title || "Isomines",
      allow: "fullscreen; clipboard-write",
      sandbox: this.getAttribute("sandbox") ?? undefined,
      src: `${folder}index.html${address}`,
    });
    frame.addEventListener("load", () => {
      const button = this.#box.querySelector("button");
      if (button && this.#root.activeElement === button) frame.focus();
      button?.remove();
    });
    this.#frame = this.#box.appendChild(frame);
  }

  /** A sandboxed frame's origin is opaque. */
  get #gameOrigin(): string {
    const sandbox = this.#frame?.getAttribute("sandbox");
    return origin === "null" || sandbox?.includes("allow-same-origin") === false
      ? "null"
      : folder.origin;
  }

  #send(message: HostMessage): void {
    if (this.#frame?.contentWindow) post(this.#frame.contentWindow, this.#gameOrigin, message);
  }

  #shareLook(type: "init" | "look"): void {
    const look = lookOf(this, this.#root);
    this.#box.dataset.theme = look.theme;
    if (type === "init") this.#send({ type, look, kept: this.#kept });
    else if (this.#ready) this.#send({ type, look });
  }

  #call(call: Call): Promise<GameState> {
    const id = this.#calls++;
    return new Promise<GameState>((resolve, reject) => {
      this.#pending.set(id, { call, resolve, reject });
      setTimeout(() => reject(new Error("Isomines did not answer.")), PATIENCE_MILLIS);
      if (this.#ready) this.#send({ type: "call", id, ...call });
      this.#start();
    }).finally(() => this.#pending.delete(id));
  }

  #receive(event: MessageEvent<GameMessage>): void {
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
      this.dispatchEvent(
        new CustomEvent(`isomines:${message.name}`, {
          detail: message.detail,
          bubbles: true,
          composed: true,
        }),
      );
    }
  }

  #becomeReady(): void {
    this.#ready = true;
    this.#shareLook("look");
    for (const [id, { call }] of this.#pending) this.#send({ type: "call", id, ...call });
  }
}

type IsoMinesEvents = {
  [Name in keyof EventDetails as `isomines:${Name}`]: CustomEvent<EventDetails[Name]>;
};

declare global {
  interface HTMLElementTagNameMap {
    "iso-mines": IsoMinesElement;
  }
  interface GlobalEventHandlersEventMap extends IsoMinesEvents {}
}

// A page may include the script more than once.
if (!customElements.get("iso-mines")) customElements.define("iso-mines", IsoMinesElement);

// A game's element: a poster, and then the game in a frame.

import type { Language } from "../shell/address.ts";
import { html, setChildren } from "../shell/dom.ts";
import type { ElementInfo } from "../shell/game-info.ts";
import type { Call, Look } from "../shell/protocol.ts";
import { gamePageOf } from "../shell/urls.ts";
import { gameAddress, type Option } from "./attributes.ts";
import { folderFor, playPageBeside } from "./folders.ts";
import { GameFrame } from "./frame.ts";
import { languageAround, lookOf, watchLook } from "./host-look.ts";
import { saveNameOf } from "./save-name.ts";
import { firstSpoken, WORDS } from "./words.ts";

/** What stands in for a game until the reader asks for it. */
export interface Poster {
  /** The button's label. */
  invitation(kind: string, language: Language): string;
  /**
   * Undefined where only the game's inspector can draw it. A picture with `data-still` is all that
   * the reader gets, and has no button.
   */
  picture(option: Option, language: Language): Element | undefined;
}

type InspectorModule = typeof import("./inspector-in-page.ts");

/** What all the elements of one game share. */
export interface Definition {
  info: ElementInfo;
  poster: Poster;
  sheet: CSSStyleSheet;
  /** Where the game is installed, as far as this page's scripts have said. */
  folders: string[];
  connected: Set<GameElement<unknown>>;
}

export class GameElement<State> extends HTMLElement {
  readonly #definition: Definition;
  readonly #root = this.attachShadow({ mode: "open" });
  readonly #label = html("span");
  readonly #button = html("button", { type: "button" });
  readonly #failure = html("p", { role: "alert" });
  /** To the play page. It shows in print, and when the game does not load. */
  readonly #link = html("a");
  readonly #box = html("div", { class: "themed" }, this.#button, this.#failure, this.#link);
  readonly #caption = html("figcaption");
  readonly #frame = new GameFrame<State>(
    () => this.#takeLook(),
    () => this.#showStatus(),
    (event) => this.dispatchEvent(event),
  );
  readonly #watcher = new IntersectionObserver((entries) => {
    if (entries.at(-1)?.isIntersecting) void this.#comeIntoView();
  });
  /** Settled when it first connects, so that it stays when the element moves. */
  #folder?: URL;
  /** Settled when the game starts, and likewise. */
  #saveName?: string;
  #listening?: AbortController;
  /** Whether the poster is one that only the inspector can draw, and has not yet. */
  #awaitsPicture = false;
  /** Whether the reader or a script has asked for the game. */
  #isWanted = false;

  constructor(definition: Definition) {
    super();
    this.#definition = definition;
    this.#root.append(html("figure", {}, this.#box, this.#caption));
    this.#button.addEventListener("click", () => this.#start());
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
    this.#folder ??= folderFor(this, folders);
    connected.add(this);
    this.#root.adoptedStyleSheets = [sheet];
    this.#render();
    addEventListener("message", (event) => this.#frame.receive(event), { signal });
    watchLook(this, () => this.#followPage(), signal);
  }

  disconnectedCallback(): void {
    this.#listening?.abort();
    this.#watcher.disconnect();
    this.#definition.connected.delete(this);
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    // A router may be using this element again, for another post.
    this.#saveName = undefined;
    if (!this.#definition.connected.has(this)) {
      if (name === "slug") this.#folder = undefined;
    } else if (name === "slug") {
      this.checkFolder();
    } else {
      // A picture that was baked into the page shows what the attributes were.
      this.#baked?.remove();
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

  readonly #option = (name: string): string | undefined => {
    const typed = name === "game" && this.querySelector('script[type="text/plain"]')?.textContent;
    return (typed || this.getAttribute(name))?.trim();
  };

  #address(extra?: Record<string, string>): string {
    const pageLang = languageAround(this);
    const parameters = pageLang ? { ...extra, pageLang } : extra;
    return gameAddress(this.#definition.info, this.#option, parameters);
  }

  /** Shows the poster, and starts afresh a game that had been started. */
  #render(): void {
    const baked = this.#baked?.cloneNode(true) as Element | undefined;
    const picture = baked ?? this.#definition.poster.picture(this.#option, this.#language);
    this.#awaitsPicture = !picture;
    this.#showPicture(picture);
    this.#caption.textContent = this.#option("caption") ?? "";
    this.#frame.close();
    this.#takeLook();
    this.#showWords();
    // It reports afresh only on what it was not watching.
    this.#watcher.disconnect();
    this.#watcher.observe(this);
    if (this.#isWanted) this.#startSoon();
  }

  #showPicture(picture?: Element): void {
    const isStill = this.toggleAttribute("diagram", !!picture?.hasAttribute("data-still"));
    this.#box.classList.toggle("waiting", this.#awaitsPicture);
    // The button has its own name.
    picture?.setAttribute("aria-hidden", String(!isStill));
    setChildren(this.#button, picture, this.#label);
    const shown = picture && isStill ? picture : this.#button;
    // Replacing the button with itself would take its focus.
    if (this.#box.firstChild !== shown) this.#box.firstChild?.replaceWith(shown);
  }

  /** Where the inspector does not load, the button stays, and the game can still be started. */
  async #draw(): Promise<void> {
    if (!this.#awaitsPicture) return;
    const pictureFor = await import(`${this.#folder}inspector.js`)
      .then((module: InspectorModule) => module.pictures)
      .catch(() => undefined);
    if (!this.#awaitsPicture) return;
    this.#awaitsPicture = false;
    this.#showPicture(pictureFor?.(this.#option, this.#language));
  }

  async #comeIntoView(): Promise<void> {
    this.#watcher.disconnect();
    // The others cost no further download, and should be there when the page is printed.
    if (this.#awaitsPicture) for (const other of this.#definition.connected) void other.#draw();
    // Only a figure may turn out to need no game.
    if (this.#option("kind") === "figure") await this.#draw();
    if (this.#option("start") === "visible" && !this.hasAttribute("diagram")) this.#start();
  }

  #followPage(): void {
    this.#frame.shareLook();
    if (this.#box.lang !== this.#language) this.#showWords();
  }

  #takeLook(): Look {
    const look = lookOf(this, this.#definition.info.colours, this.#root);
    this.#box.dataset.theme = look.theme;
    return look;
  }

  #showStatus(): void {
    const hadFocus = this.#root.activeElement === this.#button;
    this.#box.dataset.status = this.#frame.status;
    if (hadFocus && this.#frame.status === "shown") this.#box.querySelector("iframe")?.focus();
    this.#showWords();
  }

  get #baked(): Element | null {
    return this.querySelector("svg[data-baked]");
  }

  get #language(): Language {
    return firstSpoken(this.#option("lang"), languageAround(this), ...navigator.languages) ?? "en";
  }

  #showWords(): void {
    if (!this.#folder) return;
    const language = this.#language;
    const invitation = this.#definition.poster.invitation(this.#option("kind") ?? "play", language);
    const isLost = this.#frame.status === "lost";
    const playPage = playPageBeside(this.#folder);
    this.#box.lang = language;
    this.#link.href = playPage + this.#address();
    this.#link.textContent = `${invitation}: ${playPage}`;
    this.#label.textContent = isLost ? WORDS[language].retry : invitation;
    this.#failure.textContent = WORDS[language].failed;
  }

  /** A script may call as a router puts the post in, just before it changes the URL. */
  #startSoon(): void {
    this.#isWanted = true;
    setTimeout(() => this.#start());
  }

  #start(): void {
    const hasStarted = this.#frame.status === "loading" || this.#frame.status === "shown";
    if (hasStarted || !this.isConnected || !this.#folder) return;
    this.#isWanted = true;
    const all = [...this.#definition.connected];
    const taken = all.map((other) => other.#saveName);
    this.#saveName ??= saveNameOf(this, all, taken);
    const src = gamePageOf(this.#folder) + this.#address({ id: this.#saveName, host: origin });
    const iframe = html("iframe", {
      title: this.title || this.#definition.info.title,
      allow: "fullscreen; clipboard-write",
      sandbox: this.getAttribute("sandbox") ?? undefined,
      src,
      name: src,
    });
    this.#frame.open(iframe);
    this.#box.append(iframe);
  }

  #call(call: Call): Promise<State> {
    this.#startSoon();
    return this.#frame.call(call);
  }
}

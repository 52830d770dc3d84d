// Defines a game's custom element. A page may load that script twice, or under several slugs.

import type { Box, ElementInfo } from "../shell/game-info.ts";
import { boxStyle, heightStyle } from "./attributes.ts";
import { type Definition, GameElement, type Poster } from "./element.ts";
import { folderOf } from "./folders.ts";

/** The game's poster.css, put in by the build. */
declare const POSTER_CSS: string;

export interface GameElementClass<State> {
  new (): GameElement<State>;
  observedAttributes: string[];
  /** How a later embed.js tells the first of its folder. Builds meet here, so never change it. */
  addFolder(folder: string): void;
}

/** Posts still hold the first release's inline style, whose heights take no heed of the screen. */
function shrinkReleasedBox(box: Box): string {
  const selector = `:host([style*="min-height:${box.minHeight}px;max-height:${box.maxHeight}px"])`;
  const rule = `${selector}{${heightStyle(box, "!important")}}`;
  return `@media screen and (max-height:${box.maxHeight}px){${rule}}`;
}

/** A constructed sheet, since a strict CSP would block a style element. */
function styleSheet({ boxes }: ElementInfo): CSSStyleSheet {
  const sizes = Object.entries(boxes).map(([kind, box]) => {
    const selector = kind === "play" ? ":host" : `:host([kind=${kind}])`;
    return `${selector}{${boxStyle(box)}}${shrinkReleasedBox(box)}`;
  });
  const unboxed = "aspect-ratio:auto!important;min-height:0!important;max-height:none!important";
  const printed = `@media print{:host{${unboxed}}}`;
  const hidden = ":host([hidden]){display:none!important}";
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(sizes.join("") + POSTER_CSS + printed + hidden);
  return sheet;
}

export function defineGameElement<State>(
  info: ElementInfo,
  poster: Poster,
): GameElementClass<State> {
  const folder = folderOf(import.meta.url);
  const defined = customElements.get(info.tag) as GameElementClass<State> | undefined;
  if (defined) {
    // The first release's element knows only its own folder.
    defined.addFolder?.(folder);
    return defined;
  }

  const definition: Definition = {
    info,
    poster,
    sheet: styleSheet(info),
    folders: [folder],
    connected: new Set(),
  };
  class Defined extends GameElement<State> {
    static observedAttributes = [...Object.keys(info.parameters), "game", "slug", "caption"];

    static addFolder(another: string): void {
      definition.folders.push(another);
      for (const element of definition.connected) element.checkFolder();
    }

    constructor() {
      super(definition);
    }
  }
  customElements.define(info.tag, Defined);
  return Defined;
}

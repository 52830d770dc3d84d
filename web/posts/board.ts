// One board as it is baked: its picture, its words and its link, for a page or for a feed.

import { posix } from "node:path";
import { escapeUTF8 } from "entities/escape";
import { type Inspection, labelled } from "../embed/inspection.ts";
import type { Place } from "../embed/snippet.ts";
import { hashOf, type Tree } from "../installer/files.ts";
import type { Language } from "../shell/address.ts";
import { sentences } from "../shell/words/format.ts";
import { type Embed, optionOf } from "./embed.ts";
import { image, markupOf, playUrl, tag } from "./markup.ts";

export interface Board extends Inspection {
  embed: Embed;
  /** Its `base` leads from the page or the feed to the site's root. */
  place: Place;
  language: Language;
}

/** A still picture has a height of its own, and needs no box to be kept for a game. */
export const UNBOXED = "aspect-ratio:auto;min-height:0;max-height:none";
const PREVIEW_SIZE = { width: 600, height: 315 };

const WORDS: Record<Language, { play(title: string): string; explanation: string }> = {
  en: { play: (title) => `Play ${title}`, explanation: "Explanation" },
  ko: { play: (title) => `${title} 플레이`, explanation: "해설" },
  ja: { play: (title) => `${title}で遊ぶ`, explanation: "解説" },
};

function linkOf({ embed, place, language, picture }: Board, style?: string): string {
  if (picture?.isUnplayable) return "";
  const href = playUrl(place, embed.options);
  return tag("a", { href, style }, escapeUTF8(WORDS[language].play(embed.info.title)));
}

/** Folded, since it gives the answer away. */
function explanationOf({ embed, language }: Board): string {
  const text = optionOf(embed)("explanation");
  const summary = tag("summary", {}, WORDS[language].explanation);
  return text ? tag("details", {}, summary, escapeUTF8(text)) : "";
}

/** The game's own preview, where that is all there is to show. */
function previewOf({ embed, place }: Board): string {
  const { hasFence, description } = embed.info;
  const src = `${place.base}game-assets/${place.slug}/preview.jpg`;
  const alt = optionOf(embed)("alt") || description;
  return hasFence ? "" : image({ src, alt, ...PREVIEW_SIZE, style: "max-width:100%;height:auto" });
}

/**
 * What goes inside the element. The picture is inline, so that the poster can take it and give it
 * the page's theme. It has only what a paragraph may hold, since Markdown may have put it into one.
 */
export function pageContentOf(board: Board): string {
  const { embed, picture } = board;
  const option = optionOf(embed);
  let svg = "";
  if (picture) {
    const [name, attributes, ...children] = labelled(picture, option);
    const style = "display:block;margin:0 auto;max-width:100%;height:auto";
    svg = markupOf([name, { ...attributes, "data-baked": "", style }, ...children]);
  }
  const caption = option("caption");
  const captionStyle = "display:block;margin-top:8px;font-size:.9em";
  // The link takes no room unless it stays, so that nothing moves when the element replaces it.
  const link = linkOf(board, "display:block;height:0");
  const name = embed.info.tag;
  const unboxing = `${name}{${UNBOXED.replace(/;|$/g, "!important;")}}${name} a{height:auto!important}`;
  return tag(
    "span",
    { "data-baked": "", style: "display:block;text-align:center" },
    svg,
    tag(
      "noscript",
      {},
      tag("style", {}, unboxing),
      previewOf(board),
      escapeUTF8(picture?.comment ?? ""),
    ),
    caption && tag("span", { style: captionStyle }, escapeUTF8(caption)),
    link,
    option("explanation") && tag("noscript", {}, explanationOf(board)),
  );
}

/** Feed readers take out inline SVG, so the picture is a file, which is added to `files`. */
export function feedFigureOf(board: Board, files: Tree): string {
  const { embed, place, picture } = board;
  const option = optionOf(embed);
  let img = previewOf(board);
  if (picture) {
    const [name, attributes, ...children] = labelled(picture, option);
    const xmlns = "http://www.w3.org/2000/svg";
    const file = Buffer.from(markupOf([name, { xmlns, ...attributes }, ...children]));
    const path = posix.join(
      "game-assets",
      place.slug,
      "pictures",
      `${hashOf(file).slice(0, 16)}.svg`,
    );
    files.set(path, file);
    const { width, height, "aria-label": alt } = attributes;
    img = image({ src: place.base + path, alt, width, height });
  }
  const caption = sentences(
    escapeUTF8(sentences(picture?.comment, option("caption"))),
    linkOf(board),
  );
  // With this, it can be baked again for another address.
  const options = { ...embed.options, style: undefined, slug: undefined };
  const source = { "data-baked": place.slug, "data-options": JSON.stringify(options) };
  return tag(
    "figure",
    source,
    img,
    caption && tag("figcaption", {}, caption),
    explanationOf(board),
  );
}

// The HTML that a board is published as.

import { escapeUTF8 } from "entities/escape";
import { gameAddress } from "../embed/attributes.ts";
import type { Options } from "../embed/fence.ts";
import { linkText, type Place } from "../embed/snippet.ts";
import type { Drawing } from "../shell/drawing.ts";
import { optionOf } from "./embed.ts";

type Attributes = Record<string, string | number | undefined>;

/** It is XML too. A line end is escaped, since a blank line would end a block of Markdown. */
function attributesText(attributes: Attributes): string {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const escaped = (value: unknown): string => escapeUTF8(String(value)).replaceAll("\n", "&#10;");
  return given.map(([name, value]) => ` ${name}="${escaped(value)}"`).join("");
}

export function openingTag(name: string, attributes: Attributes): string {
  return `<${name}${attributesText(attributes)}>`;
}

/** `content` is markup already. */
export function tag(
  name: string,
  attributes: Attributes,
  ...content: (string | undefined)[]
): string {
  return `${openingTag(name, attributes)}${content.join("")}</${name}>`;
}

export function image(attributes: Attributes): string {
  return `<img${attributesText(attributes)}/>`;
}

export function markupOf([name, attributes, ...children]: Drawing): string {
  if (name === "path" && attributes.d === "") return "";
  const content = children.map((child) =>
    typeof child === "string" ? escapeUTF8(child) : markupOf(child),
  );
  return tag(name, attributes, ...content);
}

export function playUrl({ info, slug, base }: Place, options: Options): string {
  return `${base}play/${slug}/${gameAddress(info, optionOf({ options }))}`;
}

/** `content` is for readers with no JavaScript. Without it, they get a link. */
export function fencedHtml(
  place: Place,
  options: Options,
  attributes: Options,
  content?: string,
): string {
  const { info, slug, base } = place;
  const script = tag("script", { type: "module", src: `${base}game-assets/${slug}/embed.js` });
  const link = tag("a", { href: playUrl(place, options) }, linkText(info));
  return tag("div", {}, script, tag(info.tag, attributes, content ?? link));
}

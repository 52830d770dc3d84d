// Finds the embeds in HTML: elements, frames, and fenced boards that were published as code.

import type { Element } from "domhandler";
import { DomUtils } from "htmlparser2";
import { GAMES } from "../games/index.ts";
import type { GameInfo } from "../shell/game-info.ts";
import { type Embed, fencedEmbed, gameWithFence, headingFault, optionsInUrl } from "./embed.ts";
import { gameUnder } from "./games.ts";
import { ancestorsOf, childrenOf, type Html, isClosed, openingTagOf, spanOf } from "./html.ts";
import { nearest } from "./nearest.ts";
import { hasExpression } from "./text.ts";

export interface HtmlEmbed extends Embed {
  node: Element;
  form: "element" | "frame" | "code";
}

const MAY_HAVE_EMBEDS = /<iso-|language-|game-assets\//i;
const GAME_PAGE = /(?:^|\/)(?:game-assets|play)\/([a-z0-9-]+)(?:\/(?:index\.html)?)?(?:[?#]|$)/;
const TEMPLATE_SYNTAX = /\s[\w-]+=\{|\{\.\.\.|\{\{|\{%|\$\{|<%/;

export function mayHaveEmbeds(text: string): boolean {
  return MAY_HAVE_EMBEDS.test(text);
}

/** The slug in the URL of a game's page or play page. */
export function slugInUrl(href = ""): string | undefined {
  return GAME_PAGE.exec(href)?.[1];
}

/** One whose place is known only as a whole. */
export function embedAt(
  node: Element,
  html: Html,
  info: GameInfo,
  options: Embed["options"],
): Embed {
  const line = html.lines.at(spanOf(node)[0]);
  return { info, options, line, attributeLines: {}, gameLines: [], isFenced: false };
}

function tagFault(node: Element, html: Html, { tag }: GameInfo): string | undefined {
  if (node.name !== tag) return `There is no element <${node.name}>. Did you mean <${tag}>?`;
  return isClosed(node, html)
    ? undefined
    : `This needs a </${tag}>, or it hides all that follows it.`;
}

function elementEmbed(node: Element, html: Html, info: GameInfo): Embed {
  const { text, lines } = html;
  const { "data-fenced": unknownNames, "data-heading": heading, ...options } = node.attribs;
  for (const name of unknownNames?.match(/\S+/g) ?? []) options[name] = "";
  const embed: Embed = {
    ...embedAt(node, html, info, options),
    isFenced: unknownNames !== undefined,
    formFault: tagFault(node, html, info) ?? headingFault(heading),
  };

  const [start, end] = openingTagOf(node, html);
  const tag = text.slice(start, end);
  for (const found of tag.matchAll(/(?<=\s)([\w-]+)(?:\s*=\s*(?:"[^"]*"|'[^']*'|\S*))?/g)) {
    const [whole, name = ""] = found;
    const at = start + found.index;
    embed.attributeLines[name.toLowerCase()] = lines.at(at);
    if (name === "game")
      embed.gameLines = lines.of([at + whole.search(/["']|$/) + 1, at + whole.length]);
  }
  const script = childrenOf(node).find(
    ({ name, attribs }) => name === "script" && attribs.type === "text/plain",
  );
  const typed = script && DomUtils.textContent(script);
  if (script && typed) {
    options.game = typed;
    embed.gameLines = lines.of([openingTagOf(script, html)[1], spanOf(script)[1]]);
  }
  if (embed.isFenced) return embed;
  // In a template, the parser takes the words of an expression for attributes.
  return { ...embed, isComputed: TEMPLATE_SYNTAX.test(tag) || hasExpression(typed ?? "") };
}

function fenceLanguageOf({ name, attribs, parent }: Element): GameInfo | undefined {
  const isBlock =
    name === "div" || name === "pre" || (name === "code" && (parent as Element)?.name === "pre");
  return isBlock
    ? gameWithFence(/(?:^|\s)language-(\w+)(?:\s|$)/.exec(attribs.class ?? "")?.[1])
    : undefined;
}

/** As `fences-in-page.ts` finds them in a browser. */
function codeEmbed(marked: Element, html: Html, info: GameInfo): HtmlEmbed {
  const node = marked.name === "code" ? (marked.parent as Element) : marked;
  const pre = DomUtils.getElementsByTagName("pre", node).at(-1) ?? node;
  const line = html.lines.at(spanOf(pre)[0]);
  // Some highlighters end their lines with `<br>`, which this reads as a line end.
  return { ...fencedEmbed(info, DomUtils.getText(pre), line, line), node, form: "code" };
}

function embedOf(node: Element, html: Html, installed: Map<string, string>): HtmlEmbed | undefined {
  if (node.name.startsWith("iso-")) {
    const tag = nearest(
      node.name,
      GAMES.map((game) => game.tag),
    );
    const info = GAMES.find((game) => game.tag === tag);
    return info && { ...elementEmbed(node, html, info), node, form: "element" };
  }
  if (node.name === "iframe") {
    const { src = "" } = node.attribs;
    const info = gameUnder(installed, slugInUrl(src) ?? "");
    // Another site may have a page at such a path too.
    if (!info || /^(\w+:)?\/\/[^/]*\/play\//.test(src)) return undefined;
    const options = optionsInUrl(info, src);
    const isComputed = /[?#].*\{[{%]/.test(src);
    return { ...embedAt(node, html, info, options), isComputed, node, form: "frame" };
  }
  const info = fenceLanguageOf(node);
  return info && !ancestorsOf(node).some(fenceLanguageOf) ? codeEmbed(node, html, info) : undefined;
}

export function embedsInHtml(html: Html, installed: Map<string, string>): HtmlEmbed[] {
  return html.elements.flatMap((node) => embedOf(node, html, installed) ?? []);
}

// Bakes the HTML of one entry in a feed. Each board in it becomes an image with a link.

import type { Element } from "domhandler";
import { DomUtils } from "htmlparser2";
import { readFence } from "../embed/fence.ts";
import { linkText } from "../embed/snippet.ts";
import { type Baker, boardOf, isAvailable, scriptBeside, textKey } from "./baker.ts";
import { feedFigureOf } from "./board.ts";
import { type Embed, optionsInUrl } from "./embed.ts";
import { gameUnder } from "./games.ts";
import { childrenOf, type Html, parseHtml, spanOf } from "./html.ts";
import { embedAt, embedsInHtml, slugInUrl } from "./html-embeds.ts";
import { type Edit, edited } from "./text.ts";

const MAY_HAVE_BOARDS = /<iso-|<pre|data-baked|play\//i;

function bakedBefore(node: Element, html: Html, { games }: Baker): Embed | undefined {
  const { "data-baked": slug = "", "data-options": options = "{}" } = node.attribs;
  const info = gameUnder(games.installed, slug);
  return info && embedAt(node, html, info, { ...JSON.parse(options), slug });
}

/** A sanitiser takes out the script and the element, and leaves the link alone in its `div`. */
function bareLink(node: Element, html: Html, { games, site }: Baker): Embed | undefined {
  const { href = "" } = node.attribs;
  const slug = slugInUrl(href) ?? "";
  const info = gameUnder(games.installed, slug);
  const parent = node.parent as Element | null;
  const isOfThisSite = !/^(\w+:)?\/\//.test(href) || (site !== undefined && href.startsWith(site));
  if (!info || !isOfThisSite || parent?.name !== "div") return undefined;
  if (DomUtils.textContent(parent).trim() !== linkText(info)) return undefined;
  return embedAt(node, html, info, { ...optionsInUrl(info, href), slug });
}

/** A sanitiser also takes the language off a code block, which is then known by its text. */
function bareCode(node: Element, html: Html, { fenced }: Baker): Embed | undefined {
  const { options } = readFence(DomUtils.textContent(node));
  const hasLanguage = childrenOf(node)[0]?.attribs.class !== undefined;
  const info =
    hasLanguage || Object.keys(options).length === 0 ? undefined : fenced.get(textKey({ options }));
  return info && embedAt(node, html, info, options);
}

const FINDERS = new Map([
  ["figure", bakedBefore],
  ["a", bareLink],
  ["pre", bareCode],
]);

function figureOf(baker: Baker, path: string, embed: Embed, node?: Element): string {
  baker.boards += 1;
  // Its page reports any faults, with a line that means something.
  return feedFigureOf(boardOf(baker, path, embed, node), baker.pictures);
}

/** `path` is the feed's. */
export function bakeEntry(baker: Baker, path: string, text: string): string {
  if (!MAY_HAVE_BOARDS.test(text)) return text;
  const html = parseHtml(text);
  const whole = embedsInHtml(html, baker.games.installed).filter(
    (embed) => !embed.formFault && (embed.form !== "code" || isAvailable(baker, embed)),
  );
  const embeds = new Map<Element, Embed>(whole.map((embed) => [embed.node, embed]));
  const edits: Edit[] = [];
  let done = 0;
  for (const node of html.elements) {
    const [start, end] = spanOf(node);
    if (start < done) continue;
    const embed = embeds.get(node) ?? FINDERS.get(node.name)?.(node, html, baker);
    if (!embed) continue;
    const script = scriptBeside(node);
    edits.push([script ? spanOf(script)[0] : start, end, figureOf(baker, path, embed, node)]);
    done = end;
  }
  return edited(text, edits);
}

/**
 * A summary with no tags, as Hugo's own feed may have, keeps only the words of each board's link.
 * `embeds` are those of its page.
 */
export function bakeSummary(baker: Baker, path: string, text: string, embeds: Embed[]): string {
  const edits: Edit[] = [];
  let done = 0;
  for (const embed of embeds) {
    const words = linkText(embed.info);
    const start = text.indexOf(words, done);
    if (start < 0) break;
    done = start + words.length;
    edits.push([start, done, figureOf(baker, path, embed)]);
  }
  return edited(text, edits);
}

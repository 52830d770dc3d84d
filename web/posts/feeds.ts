// Bakes an RSS, Atom or JSON feed. Each board in an entry becomes an image with a link.

import type { Element } from "domhandler";
import { escapeUTF8 } from "entities/escape";
import { DomUtils } from "htmlparser2";
import { readFence } from "../embed/fence.ts";
import {
  type Baker,
  boardOf,
  isAvailable,
  type Published,
  scriptBeside,
  textKey,
} from "./baker.ts";
import { feedFigureOf } from "./board.ts";
import { type Embed, optionsInUrl } from "./embed.ts";
import { gameUnder } from "./games.ts";
import {
  ancestorsOf,
  childrenOf,
  embedAt,
  embedsInHtml,
  type Html,
  openingTagOf,
  parseHtml,
  slugInUrl,
  spanOf,
} from "./html.ts";
import { type Edit, edited } from "./text.ts";

const XML_FEED = /<(rss|feed|rdf:RDF)[\s>]/;
const JSON_FEED = /"version"\s*:\s*"https:\\?\/\\?\/jsonfeed\.org/;
const JSON_CONTENT = /("content_html"\s*:\s*)("(?:\\.|[^"\\])*")/g;
const CONTENT_NAMES = ["description", "content:encoded", "content", "summary"];
const MAY_HAVE_BOARDS = /<iso-|<pre|data-baked|play\//i;

export function isFeed({ path, text }: Pick<Published, "path" | "text">): boolean {
  return /\.json$/i.test(path) ? JSON_FEED.test(text) : XML_FEED.test(text.slice(0, 2000));
}

/** A board that was baked before, or what a feed's sanitiser has left of one. */
function remainsOf(node: Element, html: Html, baker: Baker): Embed | undefined {
  const { name, attribs } = node;
  const slug = name === "figure" ? attribs["data-baked"] : slugInUrl(attribs.href);
  const info = gameUnder(baker.games.installed, slug ?? "");
  if (info && name === "figure") {
    return embedAt(node, html, info, { ...JSON.parse(attribs["data-options"] ?? "{}"), slug });
  }
  const isAlone = !ancestorsOf(node).some((above) => above.name === "p");
  if (info && name === "a" && isAlone && DomUtils.textContent(node) === `Play ${info.title}`) {
    const address = (attribs.href ?? "").replace(/^[^?#]*/, "");
    return embedAt(node, html, info, { ...optionsInUrl(info, address), slug });
  }
  if (name !== "pre") return undefined;
  const { options } = readFence(DomUtils.textContent(node));
  const fenced = Object.keys(options).length > 0 && baker.fenced.get(textKey({ options }));
  return fenced && !childrenOf(node)[0]?.attribs.class
    ? embedAt(node, html, fenced, options)
    : undefined;
}

function bakeEntry(baker: Baker, feed: Published, text: string): string {
  if (!MAY_HAVE_BOARDS.test(text)) return text;
  const html = parseHtml(text);
  const whole = embedsInHtml(html, baker.games.installed).filter(
    (embed) => !embed.slip && (embed.form !== "code" || isAvailable(baker, embed)),
  );
  const embeds = new Map<Element, Embed>(whole.map((embed) => [embed.node, embed]));
  // A page has reported its faults already, with a line that means something.
  const quiet = { ...baker, findings: [] };
  const edits: Edit[] = [];
  let done = 0;
  for (const node of html.elements) {
    const [start, end] = spanOf(node);
    const embed = start < done ? undefined : (embeds.get(node) ?? remainsOf(node, html, baker));
    if (!embed) continue;
    const board = boardOf(quiet, feed, embed, node);
    const script = scriptBeside(node);
    edits.push([script ? spanOf(script)[0] : start, end, feedFigureOf(board, baker.pictures)]);
    baker.boards += 1;
    done = end;
  }
  return edited(text, edits);
}

export function bakeFeed(baker: Baker, feed: Published): string {
  const { path, text } = feed;
  if (/\.json$/i.test(path)) {
    return text.replace(JSON_CONTENT, (whole, key: string, literal: string) => {
      const entry = JSON.parse(literal);
      const baked = bakeEntry(baker, feed, entry);
      return baked === entry ? whole : key + JSON.stringify(baked);
    });
  }
  const xml = parseHtml(text, true);
  const contents = xml.elements.filter(
    ({ name, children }) => CONTENT_NAMES.includes(name) && children.length > 0,
  );
  const edits = contents.flatMap((node): Edit[] => {
    const [start, end] = [openingTagOf(node, xml)[1], text.lastIndexOf("</", spanOf(node)[1] - 1)];
    // Atom may hold XHTML as it is. Otherwise the HTML is text.
    const isMarkup = childrenOf(node).length > 0;
    const entry = isMarkup ? text.slice(start, end) : DomUtils.textContent(node);
    const baked = bakeEntry(baker, feed, entry);
    return baked === entry ? [] : [[start, end, isMarkup ? baked : escapeUTF8(baked)]];
  });
  return edited(text, edits);
}

/** The site's URL, from the one that a feed gives for itself. */
export function siteOfFeed({ path, text }: Published): string | undefined {
  const ownLink = /<(?:atom:)?link[^>]*rel="self"[^>]*>/.exec(text)?.[0];
  const own = /(?:href=|"feed_url"\s*:\s*)"(https?:[^"]+)"/.exec(ownLink ?? text)?.[1];
  return own?.endsWith(`/${path}`) ? own.slice(0, -path.length) : undefined;
}

// Finds the entries of an RSS, Atom or JSON feed, and puts them back baked.

import { unescape as decodePath } from "node:querystring";
import type { Element } from "domhandler";
import { escapeUTF8 } from "entities/escape";
import { DomUtils } from "htmlparser2";
import type { Baker, Published } from "./baker.ts";
import type { Embed } from "./embed.ts";
import { bakeEntry, bakeSummary } from "./entries.ts";
import { childrenOf, openingTagOf, parseHtml, spanOf } from "./html.ts";
import { type Edit, edited } from "./text.ts";

const XML_FEED = /<(rss|feed|rdf:RDF)[\s>]/;
const JSON_FEED = /"version"\s*:\s*"https:\\?\/\\?\/jsonfeed\.org/;
const JSON_CONTENT = /("content_html"\s*:\s*)("(?:\\.|[^"\\])*")/g;

export function isFeed({ path, text }: Pick<Published, "path" | "text">): boolean {
  return /\.json$/i.test(path) ? JSON_FEED.test(text) : XML_FEED.test(text.slice(0, 2000));
}

/** In Atom, an entry is plain text unless it says otherwise. */
function holdsHtml({ name, attribs, children }: Element): boolean {
  const isAtom = (name === "content" || name === "summary") && /html/.test(attribs.type ?? "");
  return children.length > 0 && (isAtom || name === "description" || name === "content:encoded");
}

/** Those of the page that an RSS item links to, if this description is all that it has of it. */
function embedsBehind({ embeds }: Baker, description: Element): Embed[] {
  const parts = description.name === "description" ? childrenOf(description.parent as Element) : [];
  const link = parts.find(({ name }) => name === "link");
  if (!link || parts.some(({ name }) => name === "content:encoded")) return [];
  const url = decodePath(DomUtils.textContent(link).trim()).replace(/\/$/, "/index.html");
  // The site's root is somewhere in that URL.
  const paths = url.split("/").map((_, index, all) => all.slice(index).join("/"));
  return paths.map((path) => embeds.get(path)).find(Boolean) ?? [];
}

export function bakeFeed(baker: Baker, { path, text }: Published): string {
  if (/\.json$/i.test(path)) {
    return text.replace(JSON_CONTENT, (whole, key: string, literal: string) => {
      const entry = JSON.parse(literal);
      const baked = bakeEntry(baker, path, entry);
      return baked === entry ? whole : key + JSON.stringify(baked);
    });
  }
  const xml = parseHtml(text, { xmlMode: true });
  const edits = xml.elements.filter(holdsHtml).flatMap((node): Edit[] => {
    const [start, end] = [openingTagOf(node, xml)[1], text.lastIndexOf("</", spanOf(node)[1] - 1)];
    // Atom may hold XHTML as it is. Otherwise the HTML is text.
    const isMarkup = childrenOf(node).length > 0;
    const entry = isMarkup ? text.slice(start, end) : DomUtils.textContent(node);
    const baked = entry.includes("<")
      ? bakeEntry(baker, path, entry)
      : bakeSummary(baker, path, entry, embedsBehind(baker, node));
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

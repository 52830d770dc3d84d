// HTML and XML, parsed so that each element knows its place in the text.

import { type Element, isTag } from "domhandler";
import { DomUtils, type Options, parseDocument } from "htmlparser2";
import { type Lines, linesOf, type Span } from "./text.ts";

export interface Html {
  text: string;
  lines: Lines;
  /** In the order of the text. */
  elements: Element[];
}

export function isPage(path: string): boolean {
  return /\.html?$/i.test(path);
}

export function parseHtml(text: string, options: Options = {}): Html {
  const document = parseDocument(text, {
    ...options,
    withStartIndices: true,
    withEndIndices: true,
  });
  return { text, lines: linesOf(text), elements: DomUtils.findAll(() => true, document.children) };
}

export function spanOf({ startIndex, endIndex }: Element): Span {
  return [startIndex ?? 0, (endIndex ?? 0) + 1];
}

export function openingTagOf(node: Element, { text }: Html): Span {
  const tag = /<(?:"[^"]*"|'[^']*'|[^>])*>/y;
  tag.lastIndex = node.startIndex ?? 0;
  return [tag.lastIndex, tag.test(text) ? tag.lastIndex : text.length];
}

export function childrenOf(node: Element): Element[] {
  return node.children.filter(isTag);
}

export function ancestorsOf({ parent }: Element): Element[] {
  return parent && isTag(parent) ? [parent, ...ancestorsOf(parent)] : [];
}

/** Without its own closing tag, an element swallows all that follows it. */
export function isClosed(node: Element, { text }: Html): boolean {
  const [start, end] = spanOf(node);
  const last = text.slice(Math.max(start, text.lastIndexOf("<", end - 1)), end);
  const isSelfClosed = node.children.length === 0 && last.endsWith("/>");
  return isSelfClosed || last.toLowerCase().startsWith(`</${node.name}`);
}

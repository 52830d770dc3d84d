// Finds every embed in one file of a site, be it a post, a template or a built page.

import MarkdownIt from "markdown-it";
import { attributesOf } from "../embed/fence.ts";
import { GAMES } from "../games/index.ts";
import { embedsInCalls } from "./calls.ts";
import { type Embed, fencedEmbed, gameWithFence, headingFault, readHeading } from "./embed.ts";
import { parseHtml } from "./html.ts";
import { embedsInHtml, mayHaveEmbeds } from "./html-embeds.ts";
import { nearest } from "./nearest.ts";
import { blanked, type Lines, linesOf, type Span, spansOf } from "./text.ts";

const MARKDOWN = /\.(md|mdx|markdown|mdown|mkd|mkdn)$/i;
const OTHER_SOURCE = /\.(html?|astro|liquid|njk|webc)$/i;
const CODE_SPAN = /`[^`\n]+`/g;
/** Liquid publishes nothing of the first, and only an example of the second. */
const UNPUBLISHED = /\{%-?\s*(comment|highlight)\b[\s\S]*?(?:end\1|$)/g;
/** A call does nothing in these, or nothing that shows. */
const NOT_CALLED = /<!--[\s\S]*?(?:-->|$)|\{%-?\s*raw\s*-?%\}[\s\S]*?(?:endraw|$)/g;
/** kramdown reads Markdown inside such a tag, with no blank line after it. */
const MARKDOWN_TAG = /^<\w+[^<>\n]* markdown=[^<>\n]*>/gm;
const JSX = /\.(astro|mdx)$/i;
/** The first words of each file that `install` writes. */
const OURS = "Written by `isomines install`";

/** It finds blocks, and spends no time on what is inside them. */
function blockParser(isMdx: boolean): MarkdownIt {
  const parser = new MarkdownIt({ html: !isMdx });
  parser.core.ruler.enableOnly(["normalize", "block"]);
  return isMdx ? parser.disable("code") : parser;
}

const PARSERS = { markdown: blockParser(false), mdx: blockParser(true) };

export function isSource(path: string): boolean {
  return MARKDOWN.test(path) || OTHER_SOURCE.test(path);
}

/** `heading` is what follows the backticks. */
function embedInFence(heading: string, content: string, line: number): Embed | undefined {
  const { language, rest } = readHeading(heading);
  const info = gameWithFence(language);
  if (info) {
    const formFault = headingFault(rest);
    return { ...fencedEmbed(info, content, line, line + 1), formFault };
  }
  const meant = gameWithFence(
    nearest(
      language,
      GAMES.map(({ id }) => id),
    ),
  );
  // Many a language is near one of ours, so the block must begin like a board too.
  const first = /^\s*(\w+):/.exec(content)?.[1] ?? "";
  if (!meant || !attributesOf(meant).includes(first)) return undefined;
  const formFault = `This block stays code, since its language is “${language}”. Did you mean “${meant.id}”?`;
  return { ...fencedEmbed(meant, content, line, line + 1), formFault };
}

interface Blocks {
  embeds: Embed[];
  fenced: Span[];
  indented: Span[];
}

function blocksIn(path: string, text: string, lines: Lines): Blocks {
  const blocks: Blocks = { embeds: [], fenced: [], indented: [] };
  const parser = /\.mdx$/i.test(path) ? PARSERS.mdx : PARSERS.markdown;
  for (const { type, map, info, content } of parser.parse(
    blanked(text, spansOf(text, MARKDOWN_TAG)),
    {},
  )) {
    if (!map) continue;
    const span: Span = [lines.startOf(map[0]), lines.startOf(map[1])];
    if (type === "code_block") blocks.indented.push(span);
    if (type !== "fence") continue;
    blocks.fenced.push(span);
    const embed = embedInFence(info, content, map[0] + 1);
    if (embed) blocks.embeds.push(embed);
  }
  return blocks;
}

/** In the order of their lines. An example in a code block is no embed. */
export function embedsInSource(
  path: string,
  source: string,
  installed: Map<string, string>,
): Embed[] {
  if (source.slice(0, 200).includes(OURS)) return [];
  const lines = linesOf(source);
  const isMarkdown = MARKDOWN.test(path);
  const blocks = isMarkdown
    ? blocksIn(path, source, lines)
    : { embeds: [], fenced: [], indented: [] };
  const text = blanked(source, blocks.fenced);
  const withoutCode = blanked(text, isMarkdown ? spansOf(text, CODE_SPAN) : []);
  const unpublished = spansOf(withoutCode, UNPUBLISHED);
  const prose = blanked(withoutCode, unpublished);
  const unindented = blanked(prose, blocks.indented);
  const called = blanked(unindented, spansOf(unindented, NOT_CALLED));

  const isPublished = ({ line }: Embed): boolean =>
    !unpublished.some(([start, end]) => lines.at(start) < line && line < lines.at(end));
  const embeds = [
    ...blocks.embeds.filter(isPublished),
    ...embedsInCalls(text, lines, (offset) => called[offset] !== " "),
  ];
  const html = mayHaveEmbeds(prose) && parseHtml(prose, { recognizeSelfClosing: JSX.test(path) });
  for (const embed of html ? embedsInHtml(html, installed) : []) {
    if (unindented[embed.node.startIndex ?? 0] === " ") continue;
    // What the parser made of a template's expressions need not be attributes at all.
    embeds.push(embed.isComputed ? { ...embed, options: {} } : embed);
  }
  return embeds.sort((one, other) => one.line - other.line);
}

// Finds every embed in one file of a site, be it a post, a template or a built page.

import MarkdownIt from "markdown-it";
import { attributesOf } from "../embed/fence.ts";
import { GAMES } from "../games/index.ts";
import { embedsInCalls } from "./calls.ts";
import { type Embed, fencedEmbed, gameWithFence } from "./embed.ts";
import { embedsInHtml, mayHaveEmbeds, parseHtml } from "./html.ts";
import { nearest } from "./nearest.ts";
import { blanked, type Lines, linesOf, type Span, spansOf } from "./text.ts";

const MARKDOWN = /\.(md|mdx|markdown|mdown|mkd|mkdn)$/i;
const OTHER_SOURCE = /\.(html?|astro|liquid|njk|webc)$/i;
const CODE_SPAN = /`[^`\n]+`/g;
const PASSED_OVER = /<!--[\s\S]*?-->|\{%-?\s*(raw|comment)\s*-?%\}[\s\S]*?end\1/g;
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
  const [language = "", ...rest] = heading.trim().split(/\s+/);
  const info = gameWithFence(language);
  if (info) {
    const slip = `“${rest.join(" ")}” does nothing here. Put attributes on lines inside the block, as in “kind: puzzle”.`;
    return {
      ...fencedEmbed(info, content, line, line + 1),
      slip: rest.length > 0 ? slip : undefined,
    };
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
  const slip = `This block stays code, since its language is “${language}”. Did you mean “${meant.id}”?`;
  return { ...fencedEmbed(meant, content, line, line + 1), slip };
}

interface Blocks {
  embeds: Embed[];
  fenced: Span[];
  indented: Span[];
}

function blocksIn(path: string, text: string, lines: Lines): Blocks {
  const blocks: Blocks = { embeds: [], fenced: [], indented: [] };
  const parser = /\.mdx$/i.test(path) ? PARSERS.mdx : PARSERS.markdown;
  for (const { type, map, info, content } of parser.parse(text, {})) {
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
  const prose = blanked(text, isMarkdown ? spansOf(text, CODE_SPAN) : []);
  const unindented = blanked(prose, blocks.indented);
  const shown = blanked(unindented, spansOf(unindented, PASSED_OVER));

  const embeds = [
    ...blocks.embeds,
    ...embedsInCalls(text, lines, (offset) => shown[offset] !== " "),
  ];
  for (const embed of mayHaveEmbeds(prose) ? embedsInHtml(parseHtml(prose), installed) : []) {
    if (unindented[embed.node.startIndex ?? 0] === " ") continue;
    // What the parser made of a template's expressions need not be attributes at all.
    embeds.push(embed.isComputed ? { ...embed, options: {} } : embed);
  }
  return embeds.sort((one, other) => one.line - other.line);
}

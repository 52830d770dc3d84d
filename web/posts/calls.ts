// Finds the embeds that a post writes in its generator's own way: as a component, a shortcode or an
// include. `snippet.ts` writes what this reads.

import { shortcodeOf } from "../embed/snippet.ts";
import { GAMES } from "../games/index.ts";
import type { GameInfo } from "../shell/game-info.ts";
import type { Embed } from "./embed.ts";
import { hasExpression, type Lines, type Span } from "./text.ts";

/** A call's arguments, and the game's text if that stands apart from them. */
interface Call {
  start: number;
  argumentSpan: Span;
  body?: Span;
  /** What a value with no quotes is. */
  bare: "text" | "variable";
}

const QUOTED = /"(?:\\.|[^"\\])*"|'[^']*'|`(?:\\[\s\S]|[^`\\])*`/.source;
const BRACED = `\\{(?:${QUOTED}|\\{[^}]*\\}|[^{}"'\`])*\\}`;
const ARGUMENT = new RegExp(`([\\w:-]+)(?:\\s*=\\s*(${QUOTED}|${BRACED}|\\S+))?|${BRACED}`, "dg");
const LITERAL = new RegExp(`^\\{?\\s*(${QUOTED}|\\d+|true|false)\\s*\\}?$`);
/** A quote or a brace is taken only with its partner, so that no text can be read in two ways. */
const ARGUMENTS = `((?:${QUOTED}|[^"'\`])*?)`;

/** The `d` flag gives each group's span. */
function search(text: string, source: string): RegExpExecArray[] {
  return [...text.matchAll(new RegExp(source, "dg"))];
}

function groupOf(found: RegExpExecArray, group: number): Span | undefined {
  return found.indices?.[group];
}

function callOf(found: RegExpExecArray, body?: Span, bare: Call["bare"] = "text"): Call {
  return { start: found.index, argumentSpan: groupOf(found, 1) ?? [0, 0], body, bare };
}

function astroCalls(text: string, { component }: GameInfo): Call[] {
  const source = `<${component}(?=[\\s/>])((?:${QUOTED}|${BRACED}|[^"'\`{>])*?)/?>`;
  return search(text, source).map((found) => callOf(found));
}

/** Its arguments are one string. */
function eleventyCalls(text: string, code: string): Call[] {
  const call = (name: string): string =>
    `\\{%-?\\s*${name}(?:\\s+(?:'([^']*)'|"([^"]*)"))?\\s*-?%\\}`;
  const paired = `${call(`${code}Board`)}([\\s\\S]*?)\\{%-?\\s*end${code}Board`;
  return [...search(text, call(code)), ...search(text, paired)].map((found) => ({
    ...callOf(found, groupOf(found, 3)),
    argumentSpan: groupOf(found, 1) ?? groupOf(found, 2) ?? [0, 0],
  }));
}

function hugoCalls(text: string, code: string): Call[] {
  const ending = `(?:/\\s*[>%]\\}\\}|[>%]\\}\\}(?:([\\s\\S]*?)\\{\\{[<%]\\s*/${code}\\b)?)`;
  const source = `\\{\\{[<%]\\s*${code}\\b${ARGUMENTS}${ending}`;
  return search(text, source).map((found) => callOf(found, groupOf(found, 2)));
}

/** The game is a variable, which the post has captured just before. */
function jekyllCalls(text: string, code: string): Call[] {
  const capture = `\\{%-?\\s*capture\\s+(\\w+)\\s*-?%\\}([\\s\\S]*?)\\{%-?\\s*endcapture`;
  const include = `\\{%-?\\s*include\\s+${code}\\.html${ARGUMENTS}-?%\\}`;
  const captured = new Map<string | undefined, Span | undefined>();
  const calls: Call[] = [];
  for (const found of search(text, `${include}|${capture}`)) {
    const [, arguments_, variable] = found;
    const game = /\bgame\s*=\s*(\w+)(?!\S)/.exec(arguments_ ?? "")?.[1];
    if (variable) captured.set(variable, groupOf(found, 3));
    else calls.push(callOf(found, captured.get(game), "variable"));
  }
  return calls;
}

/** Undefined for an expression. */
function literalIn(written: string, bare: Call["bare"]): string | undefined {
  const literal = LITERAL.exec(written)?.[1];
  if (literal === undefined)
    return bare === "text" && !written.startsWith("{") ? written : undefined;
  if (!/^["'`]/.test(literal)) return literal;
  if (/(?<!\\)\$\{/.test(literal)) return undefined;
  const inside = literal.slice(1, -1);
  if (!written.startsWith("{")) return inside.replaceAll('\\"', '"');
  return inside.replace(/\\(.)/g, (_, escaped: string) => (escaped === "n" ? "\n" : escaped));
}

function embedOf(call: Call, text: string, lines: Lines, info: GameInfo): Embed {
  const line = lines.at(call.start);
  const embed: Embed = {
    info,
    options: {},
    line,
    attributeLines: {},
    gameLines: [],
    isFenced: false,
  };
  const [from] = call.argumentSpan;
  for (const found of text.slice(...call.argumentSpan).matchAll(ARGUMENT)) {
    const [, name, written] = found;
    const value = written === undefined ? "" : literalIn(written, call.bare);
    if (name === "game" && call.body) continue;
    embed.isComputed ||= name === undefined || value === undefined;
    if (name === undefined) continue;
    embed.options[name] = value ?? "";
    embed.attributeLines[name] = lines.at(from + found.index);
    const [start, end] = groupOf(found, 2) ?? [0, 0];
    if (name === "game")
      embed.gameLines = lines.of([from + start + (written ?? "").search(/[^{"'`]|$/), from + end]);
  }
  if (call.body) {
    const body = text.slice(...call.body);
    embed.isComputed ||= hasExpression(body.replaceAll('{{ "{" }}', ""));
    embed.options.game = body.replaceAll('{{ "{" }}', "{");
    embed.gameLines = lines.of(call.body);
  }
  return embed;
}

/** `isShown` is false at a place where a call is only quoted, or commented out. */
export function embedsInCalls(
  text: string,
  lines: Lines,
  isShown: (offset: number) => boolean,
): Embed[] {
  return GAMES.flatMap((info) => {
    const code = shortcodeOf(info);
    if (!text.includes(code) && !text.includes(info.component)) return [];
    const calls = [
      ...astroCalls(text, info),
      ...eleventyCalls(text, code),
      ...hugoCalls(text, code),
      ...jekyllCalls(text, code),
    ];
    return calls
      .filter(({ start }) => isShown(start))
      .map((call) => embedOf(call, text, lines, info));
  });
}

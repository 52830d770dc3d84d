// A fenced board: attributes on its first lines, and then the game's text. Hugo's hook, in
// `installer/templates/hugo-fence.txt`, has these rules too.

import type { ElementInfo } from "../shell/game-info.ts";
import { boxFor, boxStyle } from "./attributes.ts";

/** The element's attributes. */
export type Options = Record<string, string | undefined>;

export interface Fence {
  options: Options;
  /** Where each attribute and each line of `game` stood, from 1. */
  attributeLines: Record<string, number>;
  gameLines: number[];
}

/** Those that every game's element has, beside its parameters. */
const ELEMENT_ATTRIBUTES = [
  "game",
  "theme",
  "start",
  "id",
  "slug",
  "title",
  "sandbox",
  "caption",
  "alt",
];
/** The colon of a URL has slashes after it. */
const FIELD = /^\s*([a-z][a-z-]*)\s*:(?!\/\/)(.*)/i;
const BOARD_FIELD = /^\s*(mines\s*:|start\s*:\s*\(?\d)/i;
const QUOTED = /^"([^"]*)"$|^'([^']*)'$/;

export function attributesOf(info: ElementInfo): string[] {
  return [...Object.keys(info.parameters), ...ELEMENT_ATTRIBUTES];
}

export function readFence(text: string): Fence {
  const values = new Map<string, string>();
  const attributeLines = new Map<string, number>();
  const board: [number, string][] = [];
  let isAtTop = true;

  function add(number: number, line: string): void {
    const [, typedName = "", typed = ""] = FIELD.exec(line) ?? [];
    const name = typedName.toLowerCase();
    const unquoted = typed.trim().replace(QUOTED, "$1$2");
    const value = name === "kind" ? unquoted.toLowerCase() : unquoted;
    // So a long caption can go on over several lines.
    values.set(name, values.has(name) ? `${values.get(name)} ${value}` : value);
    attributeLines.set(name, attributeLines.get(name) ?? number);
  }

  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (line.trim() === "") continue;
    isAtTop &&= FIELD.test(line);
    if (isAtTop && !BOARD_FIELD.test(line)) add(index + 1, line);
    else board.push([index + 1, line.trimEnd()]);
  }
  // With no rows under it, `mines:` goes with a level or a size.
  if (isAtTop) for (const [number, line] of board.splice(0)) add(number, line);
  if (board.length > 0)
    values.set(
      "game",
      board
        .map(([, line]) => line)
        .join("\n")
        .trim(),
    );
  return {
    options: Object.fromEntries(values),
    attributeLines: Object.fromEntries(attributeLines),
    gameLines: board.map(([number]) => number),
  };
}

export function writeFence(language: string, { game, ...attributes }: Options): string {
  const lines = Object.entries(attributes).map(([name, value = ""]) => {
    const oneLine = value.replace(/\s*\n\s*/g, " ");
    // Straight quotes around the whole would be read as YAML's, and taken off.
    return `${name}: ${oneLine.replace(QUOTED, "“$1$2”")}`;
  });
  // With no blank line, at which Jekyll would end the excerpt of a post that begins with it.
  const body = [...lines, ...(game ? [game] : [])].join("\n");
  const longestRun = Math.max(2, ...(body.match(/`+/g) ?? []).map((run) => run.length));
  const fence = "`".repeat(longestRun + 1);
  return [fence + language, ...(body ? [body] : []), fence].join("\n");
}

/**
 * The element's attributes. A name that it does not have, such as `onclick`, must not become one.
 * `data-fenced` lists those, for `isomines check`.
 */
export function fencedAttributes(info: ElementInfo, options: Options): Options {
  const known = attributesOf(info);
  const entries = Object.entries(options);
  const unknown = entries.filter(([name]) => !known.includes(name)).map(([name]) => name);
  return {
    ...Object.fromEntries(entries.filter(([name]) => known.includes(name))),
    // It stands apart from the text, as the code block did.
    style: `${boxStyle(boxFor(info, options.kind, options.game))};margin:1em 0`,
    "data-fenced": unknown.join(" "),
  };
}

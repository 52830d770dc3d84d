// An embed as it was found in a file, in whichever form it was written.

import type { Option } from "../embed/attributes.ts";
import { type Fence, type Options, readFence } from "../embed/fence.ts";
import { GAMES } from "../games/index.ts";
import type { GameInfo } from "../shell/game-info.ts";

const URL_ONLY = ["host", "pageLang", "challenge"];

/** Its lines are those of the file. */
export interface Embed extends Fence {
  info: GameInfo;
  line: number;
  isFenced: boolean;
  /** Whether a value is an expression, which only the site's generator can work out. */
  isComputed?: boolean;
  /** What is wrong with the way it is written. */
  formFault?: string;
}

/** `heading` is what follows a fence's backticks. */
export function readHeading(heading: string): { language: string; rest: string } {
  const [language = "", ...words] = heading.trim().split(/\s+/);
  return { language, rest: words.join(" ") };
}

/** The fault of words after a fence's language, which only some generators would even pass on. */
export function headingFault(words = ""): string | undefined {
  const advice = "Put attributes on lines inside the block, as in “kind: puzzle”.";
  return words === "" ? undefined : `“${words}” does nothing here. ${advice}`;
}

export function optionOf({ options }: { options: Options }): Option {
  return (name) => (Object.hasOwn(options, name) ? options[name]?.trim() : undefined);
}

export function gameWithFence(language = ""): GameInfo | undefined {
  return GAMES.find(({ id, hasFence }) => hasFence && id === language.toLowerCase());
}

/** `firstLine` is the line of the file on which `text` begins. */
export function fencedEmbed(info: GameInfo, text: string, line: number, firstLine: number): Embed {
  const { options, attributeLines, gameLines } = readFence(text);
  const inFile = (number: number): number => firstLine + number - 1;
  const lines = Object.entries(attributeLines).map(([name, number]) => [name, inFile(number)]);
  return {
    info,
    options,
    line,
    attributeLines: Object.fromEntries(lines),
    gameLines: gameLines.map(inFile),
    isFenced: true,
  };
}

/** The attributes that would give a game's page this URL. */
export function optionsInUrl(info: GameInfo, href: string): Options {
  // The path may be a template's expression, which is no URL.
  const { searchParams, hash } = new URL(href.replace(/^[^?#]*/, ""), "https://site.invalid/");
  const attributeFor = (parameter: string): string =>
    Object.keys(info.parameters).find((name) => info.parameters[name] === parameter) ?? parameter;
  const pairs = [...searchParams].map(([name, value]) => [attributeFor(name), value]);
  const game = new URLSearchParams(hash.slice(1).replaceAll("&", "%26")).get("game");
  const options = Object.fromEntries(pairs.filter(([name = ""]) => !URL_ONLY.includes(name)));
  return game ? { ...options, game } : options;
}

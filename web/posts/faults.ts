// What is wrong with one embed: its names, its values, and what its game's inspector finds.

import { attributesOf } from "../embed/fence.ts";
import { badValue, type Fault, type Inspection } from "../embed/inspection.ts";
import { slugOf } from "../installer/targets.ts";
import { LANGUAGES, type Language, readAddress } from "../shell/address.ts";
import type { GameInfo } from "../shell/game-info.ts";
import { type Embed, optionOf } from "./embed.ts";
import type { Games } from "./games.ts";
import { nearest } from "./nearest.ts";
import { strayLines } from "./stray-lines.ts";

export interface Finding {
  file: string;
  line: number;
  message: string;
  /** Whether it fails a build. Embeds in the older forms only warn, as released sites have them. */
  isFenced: boolean;
}

/** What HTML gives every element, and what Astro and other frameworks add. */
const FOREIGN_ATTRIBUTE =
  /^(class|style|hidden|inert|tabindex|role|dir|slot|part|translate|diagram|on\w+|item\w+|(data|aria|x|v|hx)-.*|.*[:@].*)$/;
const STARTS = ["click", "visible"];

function suggestion(typed: string, names: string[]): string {
  const meant = nearest(typed, names);
  return meant === undefined ? "" : ` Did you mean “${meant}”?`;
}

function unknownNames({ info, options, isFenced }: Embed): Fault[] {
  const known = attributesOf(info);
  // The element's own `style` is not the author's.
  const isForeign = (name: string): boolean =>
    FOREIGN_ATTRIBUTE.test(name) && (!isFenced || /^(style|data-.*)$/.test(name));
  const unknown = Object.keys(options).filter((name) => !known.includes(name) && !isForeign(name));
  return unknown.map((attribute) => {
    // `width` is the URL's word for `columns`.
    const renamed = known.find((name) => info.parameters[name] === attribute);
    const advice = suggestion(renamed ?? attribute, known) || ` It has ${known.join(", ")}.`;
    return { message: `<${info.tag}> has no attribute “${attribute}”.${advice}`, attribute };
  });
}

/** Those that the element and the shell read, and not the game. */
function badSharedValues(embed: Embed): Fault[] {
  const option = optionOf(embed);
  const given = ["theme", "lang", "save"].flatMap((name) => {
    const value = option(name);
    return value ? [[name, value]] : [];
  });
  const { badParameters } = readAddress({ search: String(new URLSearchParams(given)), hash: "" });
  const start = option("start");
  if (start !== undefined && !STARTS.includes(start)) {
    badParameters.push({ name: "start", value: start, allowed: STARTS.join(", ") });
  }
  return badParameters.map((bad) => badValue(embed.info, bad));
}

export function missingGameText({ id, title }: GameInfo): string {
  return `This site has no ${title}. Run: isomines install . --game ${id}`;
}

/** With no game at all, the folder is only a part of a site, and says nothing of what that has. */
function missingGame(embed: Embed, { installed }: Games): Fault[] {
  const { info } = embed;
  const slug = optionOf(embed)("slug");
  if (installed.size === 0) return [];
  if (slugOf(installed, info) === undefined) return [{ message: missingGameText(info) }];
  if (slug === undefined || installed.get(slug) === info.id) return [];
  const allowed = [...installed.keys()].filter((other) => installed.get(other) === info.id);
  return [badValue(info, { name: "slug", value: slug, allowed: allowed.join(", ") })];
}

export function inspect(embed: Embed, games: Games, language: Language = LANGUAGES[0]): Inspection {
  const inspection = games.inspectors.get(embed.info.id)?.(optionOf(embed), language);
  const own = [...badSharedValues(embed), ...missingGame(embed, games)];
  return { ...inspection, faults: [...own, ...(inspection?.faults ?? [])] };
}

/** `faults` are those of its inspection, if it had one. */
export function findingsOf(file: string, embed: Embed, faults: Fault[]): Finding[] {
  const { attributeLines, gameLines, isFenced, formFault } = embed;
  const strays = strayLines(embed);
  const strayNumbers = new Set(strays.map(({ line }) => line));
  const all = [
    ...(formFault ? [{ message: formFault }] : []),
    ...unknownNames(embed),
    ...strays,
    // Of a stray line, the game can say only that it is no row.
    ...faults.filter(({ line }) => line === 1 || !strayNumbers.has(line)),
  ];
  const findings = all.map((fault: Fault): Finding => {
    const { attribute, value = "", allowed = "" } = fault;
    const ofAttribute = attribute === undefined ? undefined : attributeLines[attribute];
    const ofGame =
      fault.line === undefined ? undefined : (gameLines[fault.line - 1] ?? gameLines.at(-1));
    const words = allowed.split(", ").filter((word) => /^[a-z][a-z0-9-]+$/.test(word));
    const message = fault.message + (/[a-z]/i.test(value) ? suggestion(value, words) : "");
    return { file, line: ofAttribute ?? ofGame ?? embed.line, message, isFenced };
  });
  return findings.sort((one, other) => one.line - other.line);
}

/** As compilers write it, so that an editor can go to the place. */
export function findingText({ file, line, message }: Finding): string {
  // A post cannot send control codes to the terminal.
  return `${file}:${line}: ${message}`.replace(/\p{Cc}/gu, " ");
}

// The page's URL, checked once. A bad value is reported and then treated as absent.

import { LEVELS, MODES } from "../games/mines/report.ts";

export const THEMES = ["auto", "light", "dark"] as const;
export const LANGUAGES = ["en", "ko", "ja"] as const;
export const VIEWS = ["iso", "flat"] as const;
const KINDS = ["play", "puzzle", "figure"] as const;
const MAX_SEED = 2n ** 64n - 1n;

export interface BadParameter {
  name: string;
  value: string;
  allowed: string;
}

export const badParameters: BadParameter[] = [];

const query = new URLSearchParams(location.search);

function read<Value>(
  name: string,
  allowed: string,
  parse: (text: string) => Value | undefined,
): Value | undefined {
  const value = query.get(name);
  if (value === null) return undefined;
  const parsed = parse(value.trim().toLowerCase());
  if (parsed === undefined) badParameters.push({ name, value: value.slice(0, 40), allowed });
  return parsed;
}

function choice<Option extends string>(
  name: string,
  options: readonly Option[],
): Option | undefined {
  // `lang` may be a whole tag, such as ko-KR.
  const matches = (text: string, option: string): boolean =>
    text === option || (name === "lang" && text.startsWith(`${option}-`));
  return read(name, options.join(", "), (text) => options.find((option) => matches(text, option)));
}

/** Rust judges the range. Nine digits keep the number from wrapping on its way there. */
function count(name: string, allowed: string): number | undefined {
  return read(name, allowed, (text) => (/^\d{1,9}$/.test(text) ? Number(text) : undefined));
}

const SWITCH: Record<string, boolean> = { "": true, 1: true, true: true, 0: false, false: false };

export const parameters = {
  level: choice("level", LEVELS),
  width: count("width", "1–255"),
  height: count("height", "1–255"),
  mines: count("mines", "1 – (width × height − 9)"),
  mode: choice("mode", MODES),
  seed: read("seed", `0–${MAX_SEED}`, (text) =>
    /^\d{1,20}$/.test(text) && BigInt(text) <= MAX_SEED ? BigInt(text) : undefined,
  ),
  daily: read("daily", "1, 0", (text) => (Object.hasOwn(SWITCH, text) ? SWITCH[text] : undefined)),
  theme: choice("theme", THEMES),
  lang: choice("lang", LANGUAGES),
  view: choice("view", VIEWS),
  kind: choice("kind", KINDS) ?? "play",
  id: query.get("id") ?? undefined,
  /** The origin of a page that wants to talk to the game. */
  host: query.get("host") ?? undefined,
  // The whole fragment is one value.
  game: new URLSearchParams(location.hash.slice(1).replaceAll("&", "%26")).get("game") ?? undefined,
};

/** Lets a setting that the player has just chosen outlast a reload. */
export function dropParameter(name: "theme" | "lang" | "view"): void {
  const address = new URL(location.href);
  address.searchParams.delete(name);
  history.replaceState(history.state, "", address);
  parameters[name] = undefined;
}

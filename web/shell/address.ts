// The part of the page's URL that every game takes. The rest is for the game's own Rust to read.

export const THEMES = ["auto", "light", "dark"] as const;
export const LANGUAGES = ["en", "ko", "ja"] as const;
export type Theme = (typeof THEMES)[number];
export type Language = (typeof LANGUAGES)[number];

/** A message quotes this many characters of a bad value. */
const LONGEST_QUOTE = 40;

export interface BadParameter {
  name: string;
  value: string;
  allowed: string;
}

export interface Address {
  query: URLSearchParams;
  /** The text after `#game=`. */
  game?: string;
  id?: string;
  /** The origin of a page that wants to talk to the game. */
  host?: string;
  theme?: Theme;
  lang?: Language;
  /** The language of the page around an embed, as any tag. */
  pageLang?: string;
  /** False for a game that is to read and leave no saves or results. */
  isSaved: boolean;
  /** Each is treated as absent. */
  badParameters: BadParameter[];
}

export function readAddress({ search, hash }: Pick<Location, "search" | "hash">): Address {
  const query = new URLSearchParams(search);
  // The whole fragment is one value.
  const fragment = new URLSearchParams(hash.slice(1).replaceAll("&", "%26"));
  const badParameters: BadParameter[] = [];

  function choice<Option extends string>(
    name: string,
    options: readonly Option[],
    simplify = (text: string): string => text,
  ): Option | undefined {
    const value = query.get(name);
    if (value === null) return undefined;
    const chosen = options.find((option) => option === simplify(value.trim().toLowerCase()));
    if (!chosen) {
      const allowed = options.join(", ");
      badParameters.push({ name, value: value.slice(0, LONGEST_QUOTE), allowed });
    }
    return chosen;
  }

  return {
    query,
    game: fragment.get("game") ?? undefined,
    id: query.get("id") ?? undefined,
    host: query.get("host") ?? undefined,
    theme: choice("theme", THEMES),
    lang: choice("lang", LANGUAGES, languageOfTag),
    pageLang: query.get("pageLang") ?? undefined,
    isSaved: choice("save", ["on", "off"]) !== "off",
    badParameters,
  };
}

/** `ko` for `ko-KR`, and for the `ko_KR` that some themes write. */
export function languageOfTag(tag: string): string {
  return tag.replace(/[-_].*/, "");
}

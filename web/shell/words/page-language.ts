// For a chunk that brings its sentences in every language.

import type { Language } from "../address.ts";

export function pageLanguage(): Language {
  const { lang } = document.documentElement;
  return lang === "ko" || lang === "ja" ? lang : "en";
}

/** Those of the language that the page is shown in. */
export function inPageLanguage<Words>(table: Record<Language, Words>): Words {
  return table[pageLanguage()];
}

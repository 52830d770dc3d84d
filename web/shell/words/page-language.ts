// For a chunk that brings its sentences in every language.

import type { Language } from "../address.ts";

/** Those of the language that the page is shown in. */
export function inPageLanguage<Words>(table: Record<Language, Words>): Words {
  const { lang } = document.documentElement;
  return table[lang === "ko" || lang === "ja" ? lang : "en"];
}

// Which language the page speaks.

import { type Address, LANGUAGES, type Language, languageOfTag } from "./address.ts";

/** `chosen` is what the URL or the player asks for. `auto` leaves it to the host or the browser. */
export function chooseLanguage(chosen: Language | "auto", { pageLang = "" }: Address): Language {
  for (const tag of [chosen, pageLang.toLowerCase(), ...navigator.languages]) {
    const known = LANGUAGES.find((language) => language === languageOfTag(tag));
    if (known) return known;
  }
  return "en";
}

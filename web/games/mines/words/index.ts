// The language of this page. English defines the sentences; the others must match its type.

import { LANGUAGES, parameters } from "../../../shell/address.ts";
import { settings } from "../../../shell/storage/settings.ts";
import { en, type Words } from "./en.ts";
import { ja } from "./ja.ts";
import { ko } from "./ko.ts";

const wishes = [
  parameters.lang,
  settings.lang,
  ...navigator.languages.map((tag) => tag.split("-")[0]),
];

export const language =
  wishes.map((wish) => LANGUAGES.find((known) => known === wish)).find(Boolean) ?? "en";

export const words: Words = { en, ko, ja }[language];

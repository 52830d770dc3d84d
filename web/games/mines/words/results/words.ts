// The page's words, with those of the trends, the daily calendar and challenges.

import { inPageLanguage } from "../../../../shell/words/page-language.ts";
import type { Words } from "../en.ts";
import { en, type ResultWords } from "./en.ts";
import { ja } from "./ja.ts";
import { ko } from "./ko.ts";

export type WithResultWords = Words & ResultWords;

export function withResultWords(words: Words): WithResultWords {
  return { ...words, ...inPageLanguage({ en, ko, ja }) };
}

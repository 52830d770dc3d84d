// The page's words, with those of Statistics, My games and Share.

import { inPageLanguage } from "../../../../shell/words/page-language.ts";
import type { Words } from "../en.ts";
import { en, type RecordWords } from "./en.ts";
import { ja } from "./ja.ts";
import { ko } from "./ko.ts";

export type WithRecordWords = Words & RecordWords;

export function withRecordWords(words: Words): WithRecordWords {
  return { ...words, ...inPageLanguage({ en, ko, ja }) };
}

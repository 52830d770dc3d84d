// The dialogs' sentences come with them, so that the first move waits for none.

import { inPageLanguage } from "../../../../shell/words/page-language.ts";
import type { Page } from "../../page.ts";
import type { Words } from "../../words/en.ts";
import { type DialogWords, en } from "./en.ts";
import { ja } from "./ja.ts";
import { ko } from "./ko.ts";

/** With the page's own, in the language that it is shown in. */
export function dialogWords({ words }: Page): Words & DialogWords {
  return { ...words, ...inPageLanguage({ en, ko, ja }) };
}

// The sentences of Settings and How to play come with the dialogs, so that the first move waits
// for none.

import { inPageLanguage } from "../../../../shell/words/page-language.ts";
import { en, type PreferenceWords } from "./en.ts";
import { ja } from "./ja.ts";
import { ko } from "./ko.ts";

export function preferenceWords(): PreferenceWords {
  return inPageLanguage({ en, ko, ja });
}

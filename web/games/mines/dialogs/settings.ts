// Preferences.

import { labelled, select } from "../../../shell/ui/controls.ts";
import { showDialog } from "../../../shell/ui/dialog.ts";
import type { Page } from "../page.ts";

/** Each in its own language, so that a reader who is lost can find theirs. */
const LANGUAGE_NAMES = { en: "English", ko: "한국어", ja: "日本語" };

export function showSettings({ words, settings, followLanguage }: Page): void {
  const names = { ...words.options, ...words.views, ...LANGUAGE_NAMES };
  const fields = (["theme", "lang", "view", "pad"] as const).map((name) => {
    const choices = select(
      settings.options[name],
      (option) => names[option],
      settings.get(name),
      (value) => {
        settings.choose({ [name]: value });
        followLanguage();
      },
    );
    return labelled(words.settingNames[name], choices);
  });
  showDialog(words, words.settings, ...fields);
}

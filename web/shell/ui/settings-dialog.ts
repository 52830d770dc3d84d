// Preferences.

import type { Settings } from "../storage/settings.ts";
import type { ShellWords } from "../words/en.ts";
import { labelled, select } from "./controls.ts";
import { showDialog } from "./dialog.ts";

/** Each in its own language, so that a reader who is lost can find theirs. */
const LANGUAGE_NAMES = { en: "English", ko: "한국어", ja: "日本語" };

interface Page<Name extends string, Values> {
  words: ShellWords & { settingNames: Record<Name, string> };
  settings: Settings<Values>;
  followLanguage(): void;
}

/** `optionNames` has the words for every value of those settings, but the languages. */
export function showSettingsDialog<Name extends string, Values extends Record<Name, string>>(
  { words, settings, followLanguage }: Page<Name, Values>,
  shown: Name[],
  optionNames: Record<string, string>,
): void {
  const names: Record<string, string> = { ...optionNames, ...LANGUAGE_NAMES };
  const fields = shown.map((name) => {
    const choices = select(
      settings.options[name],
      (option) => names[option] ?? option,
      settings.get(name),
      (value) => {
        const changes: Partial<Values> = {};
        changes[name] = value;
        settings.choose(changes);
        followLanguage();
      },
    );
    return labelled(words.settingNames[name], choices);
  });
  showDialog(words, words.settings, ...fields);
}

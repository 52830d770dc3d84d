// Preferences.

import type { Settings } from "../storage/settings.ts";
import type { ShellWords } from "../words/en.ts";
import { labelled, select } from "./controls.ts";
import { showDialog } from "./dialog.ts";

/** Each in its own language, so that a reader who is lost can find theirs. */
const LANGUAGE_NAMES = { en: "English", ko: "한국어", ja: "日本語" };

interface Page<Values> {
  settings: Settings<Values>;
  followLanguage(): void;
}

/** `optionNames` has the words for every value of the setting, but for the languages. */
export function settingSelect<Name extends string, Values extends Record<Name, string>>(
  { settings, followLanguage }: Page<Values>,
  name: Name,
  optionNames: Record<string, string>,
  options: readonly Values[Name][] = settings.options[name],
): HTMLSelectElement {
  const names: Record<string, string> = { ...optionNames, ...LANGUAGE_NAMES };
  return select(
    options,
    (option) => names[option] ?? option,
    settings.get(name),
    (value) => {
      const changes: Partial<Values> = {};
      changes[name] = value;
      settings.choose(changes);
      followLanguage();
    },
  );
}

export function showSettingsDialog<Name extends string, Values extends Record<Name, string>>(
  page: Page<Values> & { words: ShellWords & { settingNames: Record<Name, string> } },
  shown: Name[],
  optionNames: Record<string, string>,
): void {
  const { words } = page;
  const fields = shown.map((name) =>
    labelled(words.settingNames[name], settingSelect(page, name, optionNames)),
  );
  showDialog(words, words.settings, ...fields);
}

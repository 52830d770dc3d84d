// Preferences.

import { applyLook } from "../look.ts";
import { report } from "../loop.ts";
import { dropParameter, parameters } from "../parameters.ts";
import { keepClock } from "../session.ts";
import { changeSettings, OPTIONS, type Settings, settings } from "../storage/settings.ts";
import { reload } from "../storage/store.ts";
import { labelled, select } from "../ui/controls.ts";
import { showPad } from "../ui/dock.ts";
import { words } from "../words/index.ts";
import { showDialog } from "./dialog.ts";

function choose<Name extends "theme" | "lang" | "view" | "pad">(
  name: Name,
  value: Settings[Name],
): void {
  changeSettings({ [name]: value });
  if (name !== "pad") dropParameter(name);
  applyLook();
  showPad();
  if (name !== "lang") return;
  // Every sentence is built once, at the start.
  keepClock();
  reload();
}

export function toggleView(): void {
  choose("view", report.flat ? "iso" : "flat");
}

export function showSettings(): void {
  const current: Settings = {
    ...settings,
    theme: parameters.theme ?? settings.theme,
    lang: parameters.lang ?? settings.lang,
    view: report.flat ? "flat" : "iso",
  };
  const names: Record<string, string> = {
    ...words.options,
    ...words.views,
    en: "English",
    ko: "한국어",
    ja: "日本語",
  };
  const fields = (["theme", "lang", "view", "pad"] as const).map((name) => {
    const options = select(
      OPTIONS[name],
      (option) => names[option] ?? option,
      current[name],
      (value) => choose(name, value),
    );
    return labelled(words.settingNames[name], options);
  });
  showDialog(words.settings, ...fields);
}

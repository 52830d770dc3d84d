// Preferences.

import { dropParameter, parameters } from "../../../shell/address.ts";
import { applyLook } from "../../../shell/look.ts";
import { report } from "../../../shell/loop.ts";
import {
  changeSettings,
  OPTIONS,
  type Settings,
  settings,
} from "../../../shell/storage/settings.ts";
import { reload } from "../../../shell/storage/store.ts";
import { labelled, select } from "../../../shell/ui/controls.ts";
import { showDialog } from "../../../shell/ui/dialog.ts";
import { showPad } from "../hud/dock.ts";
import { keepClock } from "../session.ts";
import { words } from "../words/index.ts";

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

// The player's preferences, shared by every game on the site.

import { MODES } from "../../games/mines/report.ts";
import { LANGUAGES, THEMES, VIEWS } from "../address.ts";
import { type Format, Slot } from "./store.ts";

/** The values that each setting may have, its default first. */
export const OPTIONS = {
  theme: THEMES,
  lang: ["auto", ...LANGUAGES],
  view: VIEWS,
  mode: MODES,
  tool: ["dig", "flag"],
  pad: ["off", "on"],
} as const;

export type Settings = { [Name in keyof typeof OPTIONS]: (typeof OPTIONS)[Name][number] };

export const settingsFormat: Format<Partial<Settings>> = {
  version: 1,
  isValid: (stored) =>
    Object.entries<readonly string[]>(OPTIONS).every(([name, options]) => {
      const value = stored[name as keyof Settings];
      return value === undefined || options.includes(value);
    }),
};

const slot = new Slot("settings", settingsFormat);

export function storedSettings(): Partial<Settings> {
  return slot.read() ?? {};
}

const defaults = Object.entries(OPTIONS).map(([name, options]) => [name, options[0]]);

export const settings: Settings = { ...Object.fromEntries(defaults), ...storedSettings() };

/** Stores only the changes, so that another tab's other changes stand. */
export function changeSettings(changes: Partial<Settings>): void {
  Object.assign(settings, changes);
  slot.write({ ...storedSettings(), ...changes });
}

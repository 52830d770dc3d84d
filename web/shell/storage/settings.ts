// The player's preferences. One key holds those of every game on the site.

import { LANGUAGES, type Language, THEMES, type Theme } from "../address.ts";
import type { Overruling } from "./overruling.ts";
import type { Store } from "./store.ts";
import type { StoredFormat } from "./stored-format.ts";

export const SETTINGS_SLOT = "settings";

export interface ShellSettings {
  theme: Theme;
  lang: "auto" | Language;
  sound: "muted" | "audible";
}

/**
 * The values that each setting may have, its default first. Add settings, never values: an older
 * page that meets a value which it does not know sets all the settings aside.
 */
export type SettingOptions<Values> = {
  [Name in keyof Values]: readonly [Values[Name], ...Values[Name][]];
};

export function shellOptions(): SettingOptions<ShellSettings> {
  return { theme: THEMES, lang: ["auto", ...LANGUAGES], sound: ["muted", "audible"] };
}

export interface Settings<Values> {
  options: SettingOptions<Values>;
  format: StoredFormat<Partial<Values>>;
  /** The URL's value, or else the player's. */
  get<Name extends keyof Values>(name: Name): Values[Name];
  /** The player's value, whatever the URL says. */
  preferred<Name extends keyof Values>(name: Name): Values[Name];
  /** Notes what the URL says, in a `parameter` that has the setting's name unless it is given. */
  override<Name extends keyof Values>(
    name: Name,
    value: Values[Name] | undefined,
    parameter?: string,
  ): void;
  /** Stores values that the player has just picked. They win over the URL from now on. */
  choose(changes: Partial<Values>): void;
  stored(): Partial<Values>;
  /** Stores only these, so that another tab's other changes stand. The URL keeps its say. */
  store(changes: Partial<Values>): void;
  /** For a choice that is made here, or in another tab or embed. */
  onChange(listener: () => void): void;
}

/** The `unshared` settings are stored too, but a page that is open keeps its own. */
export function createSettings<Values extends object>(
  store: Store,
  options: SettingOptions<Values>,
  unshared: (keyof Values)[],
  overruling: Overruling,
): Settings<Values> {
  const names = Object.keys(options) as (keyof Values)[];
  const format: StoredFormat<Partial<Values>> = {
    version: 1,
    isValid: (stored) =>
      names.every((name) => {
        const value = stored[name];
        return value === undefined || options[name].includes(value);
      }),
  };
  const slot = store.slot(SETTINGS_SLOT, format);
  const stored = (): Partial<Values> => slot.read() ?? {};
  const chosen = stored();
  const overrides: Partial<Values> = {};
  const parameters: Partial<Record<keyof Values, string>> = {};
  const listeners: (() => void)[] = [];

  function preferred<Name extends keyof Values>(name: Name): Values[Name] {
    return chosen[name] ?? options[name][0];
  }

  function storeChanges(changes: Partial<Values>): void {
    Object.assign(chosen, changes);
    slot.write({ ...stored(), ...changes });
  }

  function choose(changes: Partial<Values>): void {
    for (const name of names.filter((name) => name in changes)) {
      overruling.overrule(String(name), parameters[name] ?? String(name));
      overrides[name] = undefined;
    }
    storeChanges(changes);
    for (const listener of listeners) listener();
  }

  slot.onChange(() => {
    const latest = stored();
    for (const name of names.filter((name) => !unshared.includes(name))) {
      chosen[name] = latest[name];
      if (overruling.isOverruled(String(name))) overrides[name] = undefined;
    }
    for (const listener of listeners) listener();
  });

  return {
    options,
    format,
    get: (name) => overrides[name] ?? preferred(name),
    preferred,
    override(name, value, parameter) {
      parameters[name] = parameter;
      if (!overruling.isOverruled(String(name))) overrides[name] = value;
    },
    choose,
    stored,
    store: storeChanges,
    onChange(listener) {
      listeners.push(listener);
    },
  };
}

// The player's preferences. One key holds those of every game on the site.

import { dropParameter, LANGUAGES, type Language, THEMES, type Theme } from "../address.ts";
import type { Store } from "./store.ts";
import type { StoredFormat } from "./stored-format.ts";

export interface ShellSettings {
  theme: Theme;
  lang: "auto" | Language;
}

/**
 * The values that each setting may have, its default first. Add settings, never values: an older
 * page that meets a value which it does not know sets all the settings aside.
 */
export type SettingOptions<Values> = {
  [Name in keyof Values]: readonly [Values[Name], ...Values[Name][]];
};

export function shellOptions(): SettingOptions<ShellSettings> {
  return { theme: THEMES, lang: ["auto", ...LANGUAGES] };
}

export interface Settings<Values> {
  options: SettingOptions<Values>;
  format: StoredFormat<Partial<Values>>;
  /** The URL's value, or else the player's. */
  get<Name extends keyof Values>(name: Name): Values[Name];
  /** The player's value, whatever the URL says. */
  preferred<Name extends keyof Values>(name: Name): Values[Name];
  /** Notes what the URL says. */
  override<Name extends keyof Values>(name: Name, value: Values[Name] | undefined): void;
  /** Stores a value that the player has just picked. It wins over the URL from now on. */
  choose<Name extends keyof Values>(name: Name, value: Values[Name]): void;
  stored(): Partial<Values>;
  /** Stores only these, so that another tab's other changes stand. */
  store(changes: Partial<Values>): void;
}

export function createSettings<Values extends object>(
  store: Store,
  options: SettingOptions<Values>,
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
  const slot = store.slot("settings", format);
  const stored = (): Partial<Values> => slot.read() ?? {};
  const chosen = stored();
  const overrides: Partial<Values> = {};

  function preferred<Name extends keyof Values>(name: Name): Values[Name] {
    return chosen[name] ?? options[name][0];
  }

  function storeChanges(changes: Partial<Values>): void {
    Object.assign(chosen, changes);
    slot.write({ ...stored(), ...changes });
  }

  return {
    options,
    format,
    get: (name) => overrides[name] ?? preferred(name),
    preferred,
    override(name, value) {
      overrides[name] = value;
    },
    choose(name, value) {
      const change: Partial<Values> = {};
      change[name] = value;
      storeChanges(change);
      overrides[name] = undefined;
      dropParameter(String(name));
    },
    stored,
    store: storeChanges,
  };
}

// Town's settings. All games share one store, so these have its name in theirs.

import {
  type SettingOptions,
  type ShellSettings,
  shellOptions,
} from "../../shell/storage/settings.ts";

export interface TownSettings extends ShellSettings {
  /** How long the computers pause. */
  townPace: "calm" | "quick";
  /** It turns itself off after one guided round. */
  townGuide: "guided" | "unguided";
}

export function settingOptions(): SettingOptions<TownSettings> {
  return { ...shellOptions(), townPace: ["calm", "quick"], townGuide: ["guided", "unguided"] };
}

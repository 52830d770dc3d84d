// Territory's settings. All games share one store, so these have its name in theirs.

import type { Pace, View } from "bridge/territory";
import {
  type SettingOptions,
  type ShellSettings,
  shellOptions,
} from "../../shell/storage/settings.ts";

export interface TerritorySettings extends ShellSettings {
  /** From above by default, where each arrow and swipe goes the way that it points. */
  territoryView: View;
  territoryPace: Pace;
}

export function settingOptions(): SettingOptions<TerritorySettings> {
  return { ...shellOptions(), territoryView: ["flat", "iso"], territoryPace: ["live", "step"] };
}

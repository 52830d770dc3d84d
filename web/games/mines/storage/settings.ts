// The minesweeper's settings.

import type { Mode, View } from "bridge/mines";
import {
  type SettingOptions,
  type ShellSettings,
  shellOptions,
} from "../../../shell/storage/settings.ts";

export interface MinesSettings extends ShellSettings {
  view: View;
  mode: Mode;
  /** What a plain click or tap does. */
  tool: "dig" | "flag";
  /** Whether the cursor buttons show. */
  pad: "off" | "on";
}

export function settingOptions(): SettingOptions<MinesSettings> {
  return {
    ...shellOptions(),
    view: ["iso", "flat"],
    mode: ["no-guess", "classic"],
    tool: ["dig", "flag"],
    pad: ["off", "on"],
  };
}

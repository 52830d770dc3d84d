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
  /** Pixels for a tile side. */
  minesTileSize: "fit" | "16" | "20" | "24" | "28" | "32" | "40" | "48" | "64";
  minesQuestions: "off" | "on";
  /** Whether pressing a number flags the neighbours that must be mines. */
  minesNumberFlags: "off" | "on";
  /** In milliseconds. */
  minesLongPress: "150" | "250" | "380" | "550" | "800";
  minesTapZoom: "off" | "on";
}

export function settingOptions(): SettingOptions<MinesSettings> {
  return {
    ...shellOptions(),
    view: ["iso", "flat"],
    mode: ["no-guess", "classic"],
    tool: ["dig", "flag"],
    pad: ["off", "on"],
    minesTileSize: ["fit", "16", "20", "24", "28", "32", "40", "48", "64"],
    minesQuestions: ["off", "on"],
    minesNumberFlags: ["off", "on"],
    minesLongPress: ["380", "150", "250", "550", "800"],
    minesTapZoom: ["on", "off"],
  };
}

// The entry point of the minesweeper's page.

import { startShell } from "../../shell/shell.ts";
import { MINES } from "./info.ts";
import { LAYOUTS_SLOT } from "./storage/layouts.ts";
import { settingOptions } from "./storage/settings.ts";
import { wirePage } from "./wire.ts";
import { words } from "./words/en.ts";
import ja from "./words/ja.ts?chunk";
import ko from "./words/ko.ts?chunk";

void startShell({
  info: MINES,
  settings: settingOptions(),
  // A switch that flipped out of sight would turn the next tap into its opposite.
  unsharedSettings: ["tool"],
  // Mines that were seen in a preview were still seen.
  alwaysStored: [LAYOUTS_SLOT],
  english: words,
  translations: { ko, ja },
  wire: wirePage,
});

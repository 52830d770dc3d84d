// The entry point of Town's page.

import { startShell } from "../../shell/shell.ts";
import { TOWN } from "./info.ts";
import { settingOptions } from "./settings.ts";
import { wirePage } from "./wire.ts";
import { words } from "./words/en.ts";
import ja from "./words/ja.ts?chunk";
import ko from "./words/ko.ts?chunk";

void startShell({
  info: TOWN,
  settings: settingOptions(),
  english: words,
  translations: { ko, ja },
  wire: wirePage,
});

// The entry point of the chess page.

import { startShell } from "../../shell/shell.ts";
import { shellOptions } from "../../shell/storage/settings.ts";
import { CHESS } from "./info.ts";
import { wirePage } from "./wire.ts";
import { words } from "./words/en.ts";
import ja from "./words/ja.ts?chunk";
import ko from "./words/ko.ts?chunk";

void startShell({
  info: CHESS,
  settings: shellOptions(),
  english: words,
  translations: { ko, ja },
  wire: wirePage,
});

// The preferences.

import { showSettingsDialog } from "../../../shell/ui/settings-dialog.ts";
import type { Page } from "../page.ts";

export function showSettings(page: Page): void {
  const { options, views } = page.words;
  showSettingsDialog(page, ["theme", "lang", "sound", "view", "pad"], { ...options, ...views });
}

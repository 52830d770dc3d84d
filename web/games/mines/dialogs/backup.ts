// Export and Import, for the two dialogs that show what they carry.

import { html } from "../../../shell/dom.ts";
import { button } from "../../../shell/ui/controls.ts";
import { outcomeLine } from "../../../shell/ui/dialog.ts";
import { chooseFile, saveFile } from "../../../shell/ui/files.ts";
import type { Page } from "../page.ts";
import { exportBackup, importBackup } from "../storage/backup.ts";

export function backupControls(page: Page, onImported: () => void): HTMLElement[] {
  const { words } = page;
  const outcome = outcomeLine();

  async function exportFile(): Promise<void> {
    saveFile("isomines-export.json", await exportBackup(page));
  }

  async function importFile(file: File): Promise<void> {
    outcome.tell(words.importing);
    const result = await importBackup(page, file);
    if (result !== "imported") return outcome.warn(words.imports[result]);
    onImported();
    outcome.tell(words.imports.imported);
    page.followLanguage("imported");
  }

  const actions = html(
    "div",
    { class: "grid" },
    button(words.export, exportFile),
    button(words.import, () => chooseFile(importFile)),
  );
  return [outcome.element, actions];
}

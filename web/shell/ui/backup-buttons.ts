// Export and Import.

import { html } from "../dom.ts";
import type { Backup } from "../storage/backup.ts";
import type { ShellWords } from "../words/en.ts";
import { button } from "./controls.ts";
import type { OutcomeLine } from "./dialog.ts";
import { chooseFile, saveFile } from "./files.ts";

export function backupButtons(
  { words, followLanguage }: { words: ShellWords; followLanguage(reason: "imported"): void },
  backup: Backup,
  outcome: OutcomeLine,
  onImported: () => void,
): HTMLElement {
  async function exportFile(): Promise<void> {
    saveFile("isomines-export.json", await backup.export());
  }

  async function importFile(file: File): Promise<void> {
    outcome.tell(words.importing);
    const result = await backup.import(file);
    if (result !== "imported") return outcome.warn(words.imports[result]);
    onImported();
    outcome.tell(words.imports.imported);
    followLanguage("imported");
  }

  return html(
    "div",
    { class: "grid" },
    button(words.export, exportFile),
    button(words.import, () => chooseFile(importFile)),
  );
}

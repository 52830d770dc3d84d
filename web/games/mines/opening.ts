// Opening text or a file, however it arrives.

import { isField } from "../../shell/ui/controls.ts";
import { closeDialog } from "../../shell/ui/dialog.ts";
import { MAX_FILE_BYTES } from "../../shell/ui/files.ts";
import type { Page } from "./page.ts";
import { openErrorText } from "./words/errors.ts";

/** Returns what is wrong with it, in words. */
export function openInput(
  { rust, run, words }: Page,
  input: string | Uint8Array,
): string | undefined {
  if (input.length > MAX_FILE_BYTES) return words.problems.tooLarge();
  const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
  const error = run(() => rust.open(bytes));
  return error && openErrorText(words, error);
}

export async function openFile(page: Page, file: File): Promise<string | undefined> {
  if (file.size > MAX_FILE_BYTES) return page.words.problems.tooLarge();
  return openInput(page, new Uint8Array(await file.arrayBuffer()));
}

export function acceptDropsAndPastes(page: Page): void {
  async function receive(event: Event, data: DataTransfer | null): Promise<void> {
    const file = data?.files[0];
    // Text that is pasted into a field belongs there.
    const text = isField(event.target) ? "" : (data?.getData("text/plain") ?? "");
    if (!file && !text) return;
    event.preventDefault();
    closeDialog();
    const problem = file ? await openFile(page, file) : openInput(page, text);
    if (problem) page.alerts.warn(problem);
  }

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("hashchange", () => location.reload());
}

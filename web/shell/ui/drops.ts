// Files and text that are dropped or pasted anywhere on the page.

import { isField } from "./controls.ts";
import { closeDialog } from "./dialog.ts";

export function onDropOrPaste(open: (input: string | File) => unknown): void {
  function receive(event: Event, data: DataTransfer | null): void {
    // Text that is pasted into a field belongs there.
    const text = isField(event.target) ? "" : data?.getData("text/plain");
    const input = data?.files[0] ?? text;
    if (!input) return;
    event.preventDefault();
    closeDialog();
    open(input);
  }

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("paste", (event) => receive(event, event.clipboardData));
}

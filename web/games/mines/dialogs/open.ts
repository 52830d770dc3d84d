// Opening text or a file: typed, pasted, chosen or dropped.

import { parameters } from "../../../shell/address.ts";
import { html } from "../../../shell/dom.ts";
import { warn } from "../../../shell/ui/alerts.ts";
import { button, isField } from "../../../shell/ui/controls.ts";
import { closeDialog, outcomeLine, showDialog } from "../../../shell/ui/dialog.ts";
import { chooseFile, MAX_FILE_BYTES } from "../../../shell/ui/files.ts";
import { open } from "../session.ts";
import { words } from "../words/index.ts";

async function openInput(input: File | string, complain: (problem: string) => void): Promise<void> {
  const isText = typeof input === "string";
  if ((isText ? input.length : input.size) > MAX_FILE_BYTES)
    return complain(words.problems.tooLarge());
  const problem = open(isText ? input : new Uint8Array(await input.arrayBuffer()));
  if (problem) complain(problem);
  else closeDialog();
}

export function showOpen(): void {
  const outcome = outcomeLine();
  const text = html("textarea", { rows: 6, spellcheck: "false", "aria-label": words.openPrompt });
  const actions = html(
    "div",
    { class: "grid" },
    button(words.openText, () => openInput(text.value, outcome.warn), "primary"),
    button(words.chooseFile, () => chooseFile((file) => openInput(file, outcome.warn))),
  );
  showDialog(words.openTitle, html("p", {}, words.openPrompt), text, outcome.element, actions);
}

export function acceptDropsAndPastes(): void {
  if (parameters.kind !== "play") return;
  const receive = (event: Event, data: DataTransfer | null): void => {
    const text = isField(event.target) ? "" : data?.getData("text/plain");
    const input = data?.files[0] ?? text;
    if (!input) return;
    event.preventDefault();
    closeDialog();
    void openInput(input, warn);
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("hashchange", () => location.reload());
}

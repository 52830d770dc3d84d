// Opening typed text or a chosen file.

import { html } from "../../../shell/dom.ts";
import { button } from "../../../shell/ui/controls.ts";
import { closeDialog, outcomeLine, showDialog } from "../../../shell/ui/dialog.ts";
import { chooseFile } from "../../../shell/ui/files.ts";
import { openFile, openInput } from "../opening.ts";
import type { Page } from "../page.ts";

export function showOpen(page: Page): void {
  const { words } = page;
  const outcome = outcomeLine();
  const finish = (problem: string | undefined): void => {
    if (problem) outcome.warn(problem);
    else closeDialog();
  };
  const text = html("textarea", { rows: 6, spellcheck: "false", "aria-label": words.openPrompt });
  const actions = html(
    "div",
    { class: "grid" },
    button(words.openText, () => finish(openInput(page, text.value)), "primary"),
    button(words.chooseFile, () => chooseFile(async (file) => finish(await openFile(page, file)))),
  );
  const prompt = html("p", {}, words.openPrompt);
  showDialog(words, words.openTitle, prompt, text, outcome.element, actions);
}

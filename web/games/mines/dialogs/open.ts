// Opening typed text or a chosen file.

import { html } from "../../../shell/dom.ts";
import { button } from "../../../shell/ui/controls.ts";
import { closeDialog, outcomeLine, showDialog } from "../../../shell/ui/dialog.ts";
import { chooseFile } from "../../../shell/ui/files.ts";
import { openInput } from "../opening.ts";
import type { Page } from "../page.ts";

export function showOpen(page: Page): void {
  const { words } = page;
  const outcome = outcomeLine();

  async function open(input: string | File): Promise<void> {
    const failure = await openInput(page, input, () => text.isConnected);
    if (!text.isConnected) return;
    if (!failure) return closeDialog();
    const retry = page.onDemand.retryButton(page.formats, () => open(input));
    outcome.warn(failure.message, failure.mayRetry ? retry : undefined);
  }

  const text = html("textarea", { rows: 6, spellcheck: "false", "aria-label": words.openPrompt });
  const actions = html(
    "div",
    { class: "grid" },
    button(words.openText, () => open(text.value), "primary"),
    button(words.chooseFile, () => chooseFile(open)),
  );
  const prompt = html("p", {}, words.openPrompt);
  showDialog(words, words.openTitle, prompt, text, outcome.element, actions);
}

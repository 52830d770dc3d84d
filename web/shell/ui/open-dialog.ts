// Opening typed text or a chosen file.

import { html } from "../dom.ts";
import type { ShellWords } from "../words/en.ts";
import { button } from "./controls.ts";
import { type OutcomeLine, outcomeLine, showDialog } from "./dialog.ts";
import { chooseFile } from "./files.ts";

/** `open` closes the dialog when it succeeds, and else says why on the line that it is given. */
export function showOpenDialog(
  words: ShellWords,
  prompt: string,
  open: (input: string | File, outcome: OutcomeLine) => unknown,
): void {
  const outcome = outcomeLine();
  const text = html("textarea", { rows: 6, spellcheck: "false", "aria-label": prompt });
  const actions = html(
    "div",
    { class: "grid" },
    button(words.openText, () => open(text.value, outcome), "primary"),
    button(words.chooseFile, () => chooseFile((file) => open(file, outcome))),
  );
  showDialog(words, words.openTitle, html("p", {}, prompt), text, outcome.element, actions);
}

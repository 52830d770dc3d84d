// Copies a text, and shows it, since the browser may refuse.

import { html } from "../dom.ts";
import type { ShellWords } from "../words/en.ts";
import type { OutcomeLine } from "./dialog.ts";
import { copyText } from "./files.ts";

export interface CopyBox {
  element: HTMLElement;
  copy(text: string): Promise<void>;
}

export function copyBox(words: ShellWords, outcome: OutcomeLine): CopyBox {
  const element = html("textarea", {
    readonly: true,
    hidden: true,
    rows: 3,
    "aria-label": words.textToCopy,
  });

  async function copy(text: string): Promise<void> {
    element.hidden = false;
    element.value = text;
    if (await copyText(text)) return outcome.tell(words.copied);
    element.select();
    outcome.warn(words.copyByHand);
  }

  return { element, copy };
}

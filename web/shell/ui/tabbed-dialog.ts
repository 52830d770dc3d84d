// A dialog with tabs under its title.

import type { ShellWords } from "../words/en.ts";
import { choice } from "./choice.ts";
import { showDialog } from "./dialog.ts";

export interface Tabs<Tab extends string> {
  names: Record<Tab, string>;
  first: Tab;
  /** Fills the pane. It is called for the first tab too. */
  show(tab: Tab): unknown;
}

export function showTabbedDialog<Tab extends string>(
  words: ShellWords,
  title: string,
  pane: HTMLElement,
  { names, first, show }: Tabs<Tab>,
): HTMLElement {
  const dialog = showDialog(words, title, pane);
  const onChange = (tab: Tab): void => {
    pane.parentElement?.scrollTo(0, 0);
    show(tab);
  };
  dialog.classList.add("tabbed");
  dialog.firstElementChild?.append(choice(title, names, first, onChange));
  show(first);
  return dialog;
}

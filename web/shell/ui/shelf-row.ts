// One row of My games, with its buttons.

import { html, setChildren } from "../dom.ts";
import type { ShellWords } from "../words/en.ts";
import { button, iconButton } from "./controls.ts";

/** How a game shows one of its own. */
export interface ShelfCard {
  picture: Element;
  title: string;
  result: string;
  /** The first is the main one. */
  actions: { label: string; take(): void }[];
}

/** The row goes once `remove` has resolved, and then `onGone` is called. */
export function shelfRow(
  words: ShellWords,
  { picture, title, result, actions }: ShelfCard,
  { playedAt, unfinished }: { playedAt: number; unfinished: boolean },
  remove: () => Promise<void>,
  onGone?: () => void,
): HTMLElement {
  const date = new Date(playedAt).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const text = html(
    "p",
    {},
    html("b", {}, title),
    html("span", {}, result),
    html("small", {}, date),
  );
  // Every row has the same buttons, so a screen reader needs the group's name to tell them apart.
  const controls = html("div", { role: "group", "aria-label": `${title}, ${result}, ${date}` });
  const row = html("li", {}, picture, text, controls);

  const buttons = actions.map(({ label, take }, index) =>
    button(label, take, index === 0 && unfinished ? "primary" : undefined),
  );
  const bin = iconButton("bin", words.delete, askFirst);
  setChildren(controls, ...buttons, bin);

  /** Keep takes the place of the bin, so that a slip there deletes nothing. */
  function askFirst(): void {
    const keep = button(words.keep, () => {
      setChildren(controls, ...buttons, bin);
      bin.focus();
    });
    setChildren(controls, button(words.deleteForGood, removeRow, "danger"), keep);
    keep.focus();
  }

  async function removeRow(): Promise<void> {
    await remove();
    const list = row.parentElement;
    const neighbour = row.nextElementSibling ?? row.previousElementSibling;
    row.remove();
    (neighbour?.querySelector("button") ?? list)?.focus({ preventScroll: true });
    onGone?.();
  }

  return row;
}

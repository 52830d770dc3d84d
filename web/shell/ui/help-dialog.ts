// How to play: a game's own text, and then its keys.

import { type Child, html } from "../dom.ts";
import type { ShellWords } from "../words/en.ts";
import { showDialog } from "./dialog.ts";

/** `keys` has each key's meaning. */
export function showHelpDialog(
  words: ShellWords,
  keys: Record<string, string>,
  ...content: Child[]
): void {
  const terms = Object.entries(keys).flatMap(([key, meaning]) => [
    html("dt", {}, html("kbd", {}, key)),
    html("dd", {}, meaning),
  ]);
  showDialog(words, words.howToPlay, ...content, html("dl", { class: "keys" }, ...terms));
  // Nothing in the text takes focus, and the keyboard must be able to scroll it.
  document.querySelector(".content")?.setAttribute("tabindex", "0");
}

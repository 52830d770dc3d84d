// An embed whose game cannot be read. It shows why, and nothing else: its post speaks of one board.

import { byId, html } from "../dom.ts";
import type { ShellWords } from "../words/en.ts";

/** `cause` is undefined while there is a game. */
export function showBroken(words: ShellWords, cause: string | undefined): void {
  const notice = document.getElementById("broken");
  byId("game").classList.toggle("broken", cause !== undefined);
  if (cause === undefined) {
    notice?.remove();
  } else if (!notice) {
    const text = [html("b", {}, words.cannotShow), html("p", {}, cause)];
    byId("game").append(html("div", { id: "broken", role: "alert" }, ...text));
  }
}

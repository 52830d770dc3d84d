// What a screen reader hears.

import { byId, html } from "../dom.ts";

/** Replaces what was said before, so the last call in one task is the one that is heard. */
export function say(text: string): void {
  // A new node, so that the same words are spoken again.
  if (text) byId("voice").replaceChildren(html("p", {}, text));
}

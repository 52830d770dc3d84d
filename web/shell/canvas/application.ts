// A screen reader cannot see into a canvas, so the box around it takes the focus and the keys.

import { byId, html } from "../dom.ts";

export function makeApplication(board: HTMLElement, keysInBrief: string): void {
  board.tabIndex = 0;
  board.setAttribute("role", "application");
  board.setAttribute("aria-describedby", "keys");
  board.after(html("p", { id: "keys", hidden: true }, keysInBrief));
  byId("glcanvas").setAttribute("aria-hidden", "true");
}

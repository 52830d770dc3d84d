// The choice of what a pawn becomes: four buttons, from its last square towards the middle.

import { html } from "../../../shell/dom.ts";
import { button } from "../../../shell/ui/controls.ts";
import { keyName } from "../../../shell/ui/key-name.ts";
import type { Page, Show } from "../page.ts";
import { pieceImage } from "../pieces.ts";
import { cellOf, roleOf } from "../squares.ts";

const LETTERS = ["q", "r", "b", "n"];

export function buildPromotion(page: Page): { element: HTMLElement; show: Show } {
  const { words, rust, run } = page;
  const choices = html("div", { role: "group", "aria-label": words.promoteTo });
  const element = html("div", { class: "layer promotion on-board", hidden: true }, choices);
  const promote = (letter: string): void => run(() => rust.promote(letter));

  // Not `click`: the one that ends the pawn's own move may land here.
  element.addEventListener("pointerdown", ({ target }) => {
    if (target === element) page.command("cancel");
  });
  choices.addEventListener("keydown", (event) => {
    const name = keyName(event);
    const buttons = [...choices.querySelectorAll("button")];
    const index = buttons.indexOf(event.target as HTMLButtonElement);
    const step = (name === "arrowdown") === choices.classList.contains("rising") ? -1 : 1;
    if (LETTERS.includes(name)) promote(name);
    else if (name.startsWith("arrow")) buttons.at((index + step) % buttons.length)?.focus();
    else return;
    event.preventDefault();
    event.stopPropagation();
  });

  const show: Show = ({ board }) => {
    const wasHidden = element.hidden;
    element.hidden = board.promotion === undefined;
    if (board.promotion === undefined) return;
    const [column, row] = cellOf(board.promotion, board.bottom);
    choices.style.left = `${column * 12.5}%`;
    choices.classList.toggle("rising", row > 0);
    if (!wasHidden) return;
    const buttons = LETTERS.map((letter) => {
      const role = roleOf(letter) ?? "queen";
      const choice = button(pieceImage(board.turn, role), () => promote(letter));
      choice.setAttribute("aria-label", words.roles[role]);
      return choice;
    });
    choices.replaceChildren(...buttons);
    // After the press that opened it, which gives the board the focus as it ends.
    setTimeout(() => buttons[0]?.focus({ preventScroll: true }));
  };

  return { element, show };
}

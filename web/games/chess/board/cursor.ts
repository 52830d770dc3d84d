// The keyboard's square. A screen reader follows it as the grid's active descendant.

import type { Square } from "bridge/chess";
import { byId } from "../../../shell/dom.ts";
import type { Page, Show } from "../page.ts";
import { cellOf, nameOf, turned } from "../squares.ts";

export interface Cursor {
  show: Show;
  square(): Square;
  /** Whether the player is on the board by keyboard. */
  isShown(): boolean;
  showAt(square: Square): void;
  hideAt(square: Square): void;
  /** By columns and rows of the screen. It stops at the edge. */
  step(right: number, down: number): void;
}

/** The fifth square of the second row from the bottom, where White's king's pawn starts. */
const FIRST_PLACE = 52;

export function createCursor({ board, latest }: Page): Cursor {
  let square = turned(FIRST_PLACE, latest().board.bottom);
  let isShown = false;

  function show(): void {
    board.querySelector(".cursor")?.classList.remove("cursor");
    if (isShown) byId(nameOf(square)).classList.add("cursor");
    board.setAttribute("aria-activedescendant", nameOf(square));
  }

  function put(to: Square, shows: boolean): void {
    square = to;
    isShown = shows;
    show();
  }

  // Tab has come here. A click gives the focus too, and so does the page when a button has gone.
  board.addEventListener("keyup", ({ key }) => {
    if (key === "Tab") put(square, true);
  });

  return {
    show,
    square: () => square,
    isShown: () => isShown,
    showAt(to) {
      board.focus({ preventScroll: true });
      put(to, true);
    },
    hideAt: (to) => put(to, false),
    step(right, down) {
      const { bottom } = latest().board;
      const [column, row] = cellOf(square, bottom);
      const within = (along: number): number => Math.min(Math.max(along, 0), 7);
      this.showAt(turned(within(row + down) * 8 + within(column + right), bottom));
    },
  };
}

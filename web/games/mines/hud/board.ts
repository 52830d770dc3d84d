// The box around the canvas: what a screen reader calls it, and its focus.

import { makeApplication } from "../../../shell/canvas/application.ts";
import { hasKind } from "../../../shell/tagged.ts";
import { watchFocus } from "../../../shell/ui/focus.ts";
import type { Page, Show } from "../page.ts";
import { describeCursor } from "./narrator.ts";

const LONG_PRESS_BUZZ_MILLIS = 15;

export interface Board {
  show: Show;
  /** Takes the focus from a control that has just gone. */
  rescueFocus(): void;
}

/** The cursor on the canvas is the board's focus ring. */
export function showCursor({ board, rust, run }: Page): void {
  run(() => rust.setCursorVisible(document.activeElement === board));
}

export function buildBoard(page: Page): Board {
  const { board, words } = page;
  makeApplication(board, words.keysInBrief);

  let isRescuing = false;
  board.addEventListener("focus", () => {
    // After a rescue, the news that took the control away matters more.
    if (!isRescuing) describeCursor(page);
    if (board.matches(":focus-visible")) showCursor(page);
  });
  board.addEventListener("blur", () => showCursor(page));

  return {
    show({ game, news }) {
      board.setAttribute("aria-label", words.boardSummary(game.width, game.height, game.mines));
      board.classList.toggle("timed", game.offers.pause);
      if (hasKind(news, "longPress")) navigator.vibrate?.(LONG_PRESS_BUZZ_MILLIS);
    },
    rescueFocus: watchFocus(() => {
      isRescuing = true;
      board.focus({ preventScroll: true });
      isRescuing = false;
    }),
  };
}

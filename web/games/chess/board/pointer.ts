// Clicks, taps and drags on the board.

import type { Square } from "bridge/chess";
import type { Page } from "../page.ts";
import { squareNamed, turned } from "../squares.ts";
import type { Cursor } from "./cursor.ts";
import type { PieceLayer } from "./piece-layer.ts";

/** In pixels. A press that stays within this is no drag. */
const SLOP = 5;

interface Drag {
  from: Square;
  start: PointerEvent;
  /** Then a press that ends where it began puts the piece down. */
  wasPicked: boolean;
  hasMoved: boolean;
}

export function listenToPointers(page: Page, pieces: PieceLayer, cursor: Cursor): void {
  const { board, rust, run } = page;
  let drag: Drag | undefined;
  /** Whether the press under way has had its effect, so that its click has none. */
  let isSpent = false;

  const picked = (): Square | undefined => page.latest().board.picked;

  /** In squares from the top left. */
  function pointOf({ clientX, clientY }: PointerEvent): [number, number] {
    const { left, top, width } = board.getBoundingClientRect();
    return [((clientX - left) * 8) / width, ((clientY - top) * 8) / width];
  }

  function squareUnder(event: PointerEvent): Square | undefined {
    const [x, y] = pointOf(event);
    const isInside = x >= 0 && x < 8 && y >= 0 && y < 8;
    const place = Math.floor(y) * 8 + Math.floor(x);
    return isInside ? turned(place, page.latest().board.bottom) : undefined;
  }

  function press(square: Square): void {
    cursor.hideAt(square);
    run(() => rust.press(square));
  }

  function endDrag(): void {
    drag = undefined;
    pieces.release();
  }

  board.addEventListener("pointerdown", (event) => {
    const square = squareUnder(event);
    if (event.button !== 0 || !event.isPrimary || square === undefined) return endDrag();
    // A finger anywhere but on its own piece may be about to scroll the page, so that waits for a tap.
    isSpent = event.pointerType === "mouse" || (event.target as Element).matches(".own");
    if (!isSpent) return;
    const wasPicked = picked() === square && page.latest().board.promotion === undefined;
    if (!wasPicked) press(square);
    if (picked() !== square) return;
    drag = { from: square, start: event, wasPicked, hasMoved: false };
    board.setPointerCapture(event.pointerId);
  });

  board.addEventListener("pointermove", (event) => {
    if (!drag || !event.isPrimary) return;
    if (picked() !== drag.from) return endDrag();
    drag.hasMoved ||= Math.hypot(event.x - drag.start.x, event.y - drag.start.y) > SLOP;
    const [x, y] = pointOf(event).map((along) => Math.min(Math.max(along, 0), 8));
    if (drag.hasMoved) pieces.lift(drag.from, x ?? 0, y ?? 0);
  });

  board.addEventListener("pointerup", (event) => {
    if (!drag || !event.isPrimary) return;
    const { from, wasPicked, hasMoved } = drag;
    const to = hasMoved ? squareUnder(event) : from;
    endDrag();
    if (picked() !== from) return;
    if (to === undefined || (to === from && wasPicked)) press(from);
    else if (to !== from) run(() => rust.carry(from, to));
  });

  board.addEventListener("pointercancel", endDrag);

  // A screen reader's click has no count, and may come with no press.
  board.addEventListener("click", ({ target, detail }) => {
    const square = squareNamed((target as Element).id);
    if (square !== undefined && (!isSpent || detail === 0)) press(square);
  });
}

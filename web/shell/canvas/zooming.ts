// The wheel and swipes on a board that zooms. Wherever it cannot move, they scroll the article.

import type { Loop } from "../loop.ts";
import { placeOn } from "./pointer.ts";

const PIXELS_PER_LINE = 20;
/** A trackpad's pinch sends many small steps, and a wheel a few large ones. */
const LARGEST_ZOOM_STEP = 25;

/** What this needs of a game's Rust. Points are in CSS pixels from the board's top left. */
export interface Zooming {
  zoom(factor: number, x: number, y: number): void;
  isZoomed(): boolean;
  /** False when the board cannot move that way. */
  pan(x: number, y: number): boolean;
  canPan(x: number, y: number): boolean;
}

export function listenToZooming(
  board: HTMLElement,
  game: Zooming,
  run: Loop<unknown>["run"],
): void {
  function onWheel(event: WheelEvent): void {
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
    const x = -event.deltaX * unit;
    const y = -event.deltaY * unit;
    if (event.ctrlKey || event.metaKey) {
      event.preventDefault();
      const step = Math.min(Math.max(y, -LARGEST_ZOOM_STEP), LARGEST_ZOOM_STEP);
      run(() => game.zoom(Math.exp(step / 100), ...placeOn(board, event)));
    } else if (game.isZoomed() && run(() => game.pan(x, y))) {
      event.preventDefault();
    }
  }

  board.addEventListener("wheel", onWheel, { passive: false });
  shareSwipes(board, game);
}

/** A swipe's first movement decides whose it is. Past the board's top or bottom, it is the page's. */
function shareSwipes(board: HTMLElement, game: Zooming): void {
  let start: Touch | undefined;
  let isOurs: boolean | undefined;

  function movesBoard(from: Touch, to: Touch): boolean {
    const x = to.clientX - from.clientX;
    const y = to.clientY - from.clientY;
    return game.isZoomed() && (Math.abs(x) > Math.abs(y) || game.canPan(0, y));
  }

  function onTouchStart({ targetTouches }: TouchEvent): void {
    start = targetTouches[0];
    // Safari scrolls with two fingers despite touch-action.
    isOurs = targetTouches.length > 1 ? true : undefined;
  }

  function onTouchMove(event: TouchEvent): void {
    const [touch] = event.targetTouches;
    if (start && touch) isOurs ??= movesBoard(start, touch);
    if (isOurs && event.cancelable) event.preventDefault();
  }

  board.addEventListener("touchstart", onTouchStart, { passive: true });
  board.addEventListener("touchmove", onTouchMove, { passive: false });
}

// Hands raw pointer events to Rust, and leaves scrolling to the article wherever the board cannot move.

import type { Loop } from "../loop.ts";
import { isField } from "../ui/controls.ts";

// Bits of `PointerEvent.buttons`, and a value of `MouseEvent.button`.
const RIGHT_BUTTON = 2;
const THREE_BUTTONS = 7;
const ERASER = 32;
const MIDDLE = 1;
const PIXELS_PER_LINE = 20;
/** A trackpad's pinch sends many small steps, and a wheel a few large ones. */
const LARGEST_ZOOM_STEP = 25;

/** What this needs of a game's Rust. Points are in CSS pixels from the board's top left. */
export interface PointerInput {
  mouse(x: number, y: number, buttons: number): void;
  touchDown(id: number, x: number, y: number): void;
  touchMove(id: number, x: number, y: number): void;
  touchUp(id: number): void;
  cancelPointer(): void;
  zoom(factor: number, x: number, y: number): void;
  isZoomed(): boolean;
  /** False when the board cannot move that way. */
  pan(x: number, y: number): boolean;
  canPan(x: number, y: number): boolean;
}

export function listenToPointers(
  board: HTMLElement,
  game: PointerInput,
  run: Loop<unknown>["run"],
): void {
  let wasPressedHere = false;
  let isRightClick = false;

  function placeOf({ clientX, clientY }: MouseEvent): [number, number] {
    const { left, top } = board.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  function onMouse(event: PointerEvent): void {
    // A button that went down elsewhere is no press on the board.
    const held = wasPressedHere ? event.buttons & THREE_BUTTONS : 0;
    // Ctrl+click is a Mac's right click.
    const buttons = held !== 0 && isRightClick ? RIGHT_BUTTON : held;
    run(() => game.mouse(...placeOf(event), buttons));
  }

  /** A pen is a finger, but with its barrel button down it is a right click. */
  function isMouse({ pointerType, buttons }: PointerEvent): boolean {
    if (pointerType !== "pen") return pointerType === "mouse";
    return wasPressedHere || (buttons & RIGHT_BUTTON) !== 0;
  }

  function onDown(event: PointerEvent): void {
    if (event.buttons & ERASER) return;
    board.setPointerCapture(event.pointerId);
    if (isMouse(event)) {
      wasPressedHere = true;
      isRightClick = event.ctrlKey || event.pointerType === "pen";
      onMouse(event);
    } else {
      run(() => game.touchDown(event.pointerId, ...placeOf(event)));
    }
  }

  function onMove(event: PointerEvent): void {
    if (event.pointerType === "mouse") onMouse(event);
    else run(() => game.touchMove(event.pointerId, ...placeOf(event)));
  }

  function onUp(event: PointerEvent): void {
    if (isMouse(event)) {
      wasPressedHere = false;
      onMouse(event);
    } else {
      run(() => game.touchUp(event.pointerId));
    }
  }

  function onWheel(event: WheelEvent): void {
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
    const x = -event.deltaX * unit;
    const y = -event.deltaY * unit;
    if (event.ctrlKey || event.metaKey) {
      event.preventDefault();
      const step = Math.min(Math.max(y, -LARGEST_ZOOM_STEP), LARGEST_ZOOM_STEP);
      run(() => game.zoom(Math.exp(step / 100), ...placeOf(event)));
    } else if (game.isZoomed() && run(() => game.pan(x, y))) {
      event.preventDefault();
    }
  }

  board.addEventListener("pointerdown", onDown);
  board.addEventListener("pointermove", onMove);
  board.addEventListener("pointerup", onUp);
  board.addEventListener("pointercancel", () => {
    wasPressedHere = false;
    run(game.cancelPointer);
  });
  board.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") run(game.cancelPointer);
  });
  board.addEventListener("wheel", onWheel, { passive: false });
  shareSwipes(board, game);
  preventBrowserGestures(board);
}

/** A swipe's first movement decides whose it is. Past the board's top or bottom, it is the page's. */
function shareSwipes(board: HTMLElement, game: PointerInput): void {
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

function preventBrowserGestures(board: HTMLElement): void {
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  // The middle button would start autoscroll on its way down, and on Linux paste on its way up.
  for (const type of ["mousedown", "mouseup"] as const) {
    addEventListener(type, (event) => {
      if (event.button === MIDDLE && !isField(event.target)) event.preventDefault();
    });
  }
}

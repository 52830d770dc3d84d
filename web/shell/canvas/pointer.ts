// Hands raw pointer events to Rust.

import type { Loop } from "../loop.ts";
import { isField } from "../ui/controls.ts";

// Bits of `PointerEvent.buttons`, and a value of `MouseEvent.button`.
const RIGHT_BUTTON = 2;
const THREE_BUTTONS = 7;
const ERASER = 32;
const MIDDLE = 1;

/** What this needs of a game's Rust. Points are in CSS pixels from the board's top left. */
export interface PointerInput {
  mouse(x: number, y: number, buttons: number): void;
  touchDown(id: number, x: number, y: number): void;
  touchMove(id: number, x: number, y: number): void;
  touchUp(id: number): void;
  cancelPointer(): void;
}

export function placeOn(board: HTMLElement, { clientX, clientY }: MouseEvent): [number, number] {
  const { left, top } = board.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

/** Each call costs a frame, so a game hears of a mouse that only passes if it `followsHover`. */
export function listenToPointers(
  board: HTMLElement,
  game: PointerInput,
  run: Loop<unknown>["run"],
  { followsHover }: { followsHover: boolean },
): void {
  let wasPressedHere = false;
  let isRightClick = false;

  function onMouse(event: PointerEvent): void {
    // A button that went down elsewhere is no press on the board.
    const held = wasPressedHere ? event.buttons & THREE_BUTTONS : 0;
    // Ctrl+click is a Mac's right click.
    const buttons = held !== 0 && isRightClick ? RIGHT_BUTTON : held;
    run(() => game.mouse(...placeOn(board, event), buttons));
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
      run(() => game.touchDown(event.pointerId, ...placeOn(board, event)));
    }
  }

  function onMove(event: PointerEvent): void {
    const isHover = event.pointerType !== "touch" && event.buttons === 0;
    if (isHover && !followsHover) return;
    if (event.pointerType === "mouse") onMouse(event);
    else run(() => game.touchMove(event.pointerId, ...placeOn(board, event)));
  }

  function onUp(event: PointerEvent): void {
    if (isMouse(event)) {
      wasPressedHere = false;
      onMouse(event);
    } else {
      run(() => game.touchUp(event.pointerId));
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
    if (followsHover && event.pointerType === "mouse") run(game.cancelPointer);
  });
  preventBrowserGestures(board);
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

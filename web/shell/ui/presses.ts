// The second half of a double click is meant for what took the first. If a dialog has closed or a
// button has gone meanwhile, it must not reach whatever lies there now.

import { byId } from "../dom.ts";

/** The usual limit for a double click. */
export const DOUBLE_MILLIS = 500;
/** How far its two halves lie apart, in pixels. */
const MOUSE_SLOP = 8;
const FINGER_SLOP = 24;

/** A control with the class `on-board` counts as the board, so it can be pressed as soon as it shows. */
function controlAt({ target }: Event): Element {
  const element = target as Element;
  if (element.closest(".on-board")) return byId("board");
  return element.closest("button, label, #board") ?? element;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardPresses(board: HTMLElement): void {
  guardPointers();
  guardKeys(board);
}

function guardPointers(): void {
  /** What took the last press that counted, and the one before it. */
  let meant: Element | undefined;
  let meantBefore: Element | undefined;
  let lastRelease: PointerEvent | undefined;
  let isStray = false;

  function followsClosely(press: PointerEvent): boolean {
    if (lastRelease?.pointerType !== press.pointerType) return false;
    const distance = Math.hypot(press.x - lastRelease.x, press.y - lastRelease.y);
    const slop = press.pointerType === "mouse" ? MOUSE_SLOP : FINGER_SLOP;
    return distance <= slop && press.timeStamp - lastRelease.timeStamp < DOUBLE_MILLIS;
  }

  function onPointerDown(event: PointerEvent): void {
    meantBefore = meant;
    isStray = controlAt(event) !== meant && followsClosely(event);
    if (isStray) event.stopImmediatePropagation();
    else meant = controlAt(event);
  }

  /** The system counts clicks too: at the reader's own pace, and from before this page loaded. */
  function onMouseDown(event: MouseEvent): void {
    if (!isStray && event.detail > 1 && meant !== meantBefore) {
      isStray = true;
      meant = meantBefore;
      event.target?.dispatchEvent(new PointerEvent("pointercancel"));
    }
    if (isStray) swallow(event);
  }

  function onPointerUp(event: PointerEvent): void {
    lastRelease = event;
    if (isStray) event.stopImmediatePropagation();
  }

  /** A click from the keyboard has no count. */
  function onClick(event: MouseEvent): void {
    if (isStray && event.detail > 0) swallow(event);
  }

  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("mousedown", onMouseDown, { capture: true });
  addEventListener("pointerup", onPointerUp, { capture: true });
  addEventListener("click", onClick, { capture: true });
}

/** Likewise for a key that is pressed twice on a button which hands the focus to the board. */
function guardKeys(board: HTMLElement): void {
  let last: { key: string; timeStamp: number } | undefined;

  function onKeyDown(event: KeyboardEvent): void {
    const { key, timeStamp, target } = event;
    const isOnBoard = target === board || target === document.body;
    const isStray = isOnBoard && last?.key === key && timeStamp - last.timeStamp < DOUBLE_MILLIS;
    const pressesButton = !isOnBoard && (key === "Enter" || key === " ");
    last = isStray || pressesButton ? { key, timeStamp } : undefined;
    if (isStray) swallow(event);
  }

  addEventListener("keydown", onKeyDown, { capture: true });
}

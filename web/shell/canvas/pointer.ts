// Hands raw pointer events to Rust, and leaves scrolling to the article while the board fits.

import * as rust from "bridge";
import { hasNews } from "../../games/mines/report.ts";
import { onReport, report, run } from "../loop.ts";
import { isField } from "../ui/controls.ts";
import { board } from "./surface.ts";

const TOUCH_PHASES = { pointerdown: "down", pointermove: "move", pointerup: "up" } as const;
const RIGHT_BUTTON = 2;
const PIXELS_PER_LINE = 20;

function place({ clientX, clientY }: MouseEvent): [number, number] {
  const { left, top } = board.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

let pressedHere = false;
let controlClick = false;

function onPointer(event: PointerEvent): void {
  const phase = TOUCH_PHASES[event.type as keyof typeof TOUCH_PHASES];
  if (phase === "down") board.setPointerCapture(event.pointerId);
  if (event.pointerType !== "mouse") {
    run(() => rust.pointer(phase, ...place(event), event.pointerId));
    return;
  }
  // A button that went down elsewhere is no press on the board. Ctrl+click is a Mac's right click.
  if (phase !== "move") [pressedHere, controlClick] = [phase === "down", event.ctrlKey];
  const held = pressedHere ? event.buttons & 7 : 0;
  run(() => rust.pointer("mouse", ...place(event), held && controlClick ? RIGHT_BUTTON : held));
}

function onWheel(event: WheelEvent): void {
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
  const [x, y] = [event.deltaX * unit, event.deltaY * unit];
  if (event.ctrlKey || event.metaKey) {
    event.preventDefault();
    // A trackpad's pinch sends many small steps, and a wheel a few large ones.
    run(() => rust.zoom(Math.exp(Math.min(Math.max(-y, -25), 25) / 100), ...place(event)));
  } else if (report.zoomed && run(() => rust.pan(-x, -y))) {
    event.preventDefault();
  }
}

export function listenToPointers(): void {
  const cancel = (): void => run(() => rust.pointer("cancel", 0, 0, 0));
  for (const type of ["pointerdown", "pointermove", "pointerup"] as const) {
    board.addEventListener(type, onPointer);
  }
  board.addEventListener("pointercancel", cancel);
  board.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && cancel());
  board.addEventListener("wheel", onWheel, { passive: false });
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  // The middle button would start autoscroll on its way down, and on Linux paste on its way up.
  for (const type of ["mousedown", "mouseup"] as const) {
    addEventListener(type, (event) => {
      if (event.button === 1 && !isField(event.target)) event.preventDefault();
    });
  }
  // Safari scrolls with two fingers despite touch-action.
  const keepPinch = (event: TouchEvent): void => {
    if (event.touches.length > 1 && event.cancelable) event.preventDefault();
  };
  board.addEventListener("touchmove", keepPinch, { passive: false });
  onReport((latest) => {
    board.classList.toggle("zoomed", latest.zoomed);
    if (hasNews(latest, "longPress")) navigator.vibrate?.(15);
  });
}

// Tells a press on a tile from a drag across tiles, by mouse, pen or finger.

import { line, type Place } from "./picture.ts";

export interface Painter {
  /** Undefined for anything but a tile. */
  placeOf(target: EventTarget | null): Place | undefined;
  press(place: Place): void;
  /** `isFirst` is true once in each drag. */
  drag(places: Place[], isFirst: boolean): void;
}

export function listenToStrokes(grid: HTMLElement, painter: Painter): void {
  let stroke: { pointerId: number; last: Place; isDrag: boolean } | undefined;
  let isClickSpent = false;

  grid.addEventListener("pointerdown", ({ target, pointerId, isPrimary, button }) => {
    const last = painter.placeOf(target);
    // A second finger ends the stroke: two scroll and zoom.
    stroke = last && isPrimary && button === 0 ? { pointerId, last, isDrag: false } : undefined;
  });

  addEventListener("pointermove", ({ pointerId, clientX, clientY, buttons }) => {
    if (stroke?.pointerId !== pointerId) return;
    // The release was not heard, as when it came over the preview's frame.
    if (buttons === 0) stroke = undefined;
    // A finger's events all go to the tile where it landed.
    const place = painter.placeOf(document.elementFromPoint(clientX, clientY));
    if (!stroke || !place || String(place) === String(stroke.last)) return;
    // A quick hand skips tiles.
    painter.drag(line(stroke.last, place), !stroke.isDrag);
    stroke = { pointerId, last: place, isDrag: true };
  });

  // Not left to `click`, which a browser drops when a finger drifts.
  addEventListener("pointerup", ({ pointerId }) => {
    if (stroke?.pointerId !== pointerId) return;
    if (!stroke.isDrag) painter.press(stroke.last);
    stroke = undefined;
    isClickSpent = true;
  });

  addEventListener("pointercancel", () => {
    stroke = undefined;
  });

  // Keys and screen readers click without a pointer.
  grid.addEventListener("keydown", () => {
    isClickSpent = false;
  });
  grid.addEventListener("click", ({ target }) => {
    const place = painter.placeOf(target);
    if (place && !isClickSpent) painter.press(place);
    isClickSpent = false;
  });
}

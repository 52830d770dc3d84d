// Painting a board. The picture lives in a field of the form, so the form's draft keeps it.

import { controlOf, fieldOf } from "../../../builder/fields.ts";
import { byId } from "../../../shell/dom.ts";
import { createGrid } from "./grid.ts";
import { cropped, type Place, painted, symbolAt, TURF } from "./picture.ts";
import { listenToStrokes } from "./strokes.ts";

export interface Drawing {
  resize(width: number, height: number): void;
  /** Shows the picture, and gives it as an author would type it. */
  show(): string;
}

export function createDrawing(form: HTMLFormElement): Drawing {
  const field = controlOf(form, "drawing");
  const undo = byId<HTMLButtonElement>("undo");
  const grid = createGrid(byId("drawing"));
  /** The picture before each stroke. */
  const earlier: string[][] = [];
  const picture = (): string[] => field.value.split("\n");
  const brush = (): string => fieldOf(form, "brush");
  // For as long as the form has no size that can be drawn.
  let size = {
    width: Number(controlOf(form, "columns").defaultValue),
    height: Number(controlOf(form, "rows").defaultValue),
  };

  function change(rows: string[]): void {
    field.value = rows.join("\n");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function paint(places: Place[], symbol: string): void {
    change(places.reduce((rows, place) => painted(rows, place, symbol), picture()));
  }

  listenToStrokes(byId("drawing"), {
    placeOf: grid.placeOf,
    press(place) {
      earlier.push(picture());
      paint([place], symbolAt(picture(), place) === brush() ? TURF : brush());
    },
    drag(places, isFirst) {
      if (isFirst) earlier.push(picture());
      paint(places, brush());
    },
  });
  undo.addEventListener("click", () => change(earlier.pop() ?? picture()));
  byId("clear").addEventListener("click", () => {
    if (field.value === "") return;
    earlier.push(picture());
    change([]);
  });

  return {
    resize(width, height) {
      size = { width, height };
    },
    show() {
      const rows = cropped(picture(), size.width, size.height);
      grid.show(rows);
      // Not `disabled`, which would drop the focus.
      undo.setAttribute("aria-disabled", String(earlier.length === 0));
      return rows.join("\n");
    },
  };
}

// Painting a board and its annotations. They live in fields of the form, so its draft keeps them.

import { controlOf, fieldOf } from "../../../builder/fields.ts";
import type { Options } from "../../../embed/fence.ts";
import { byId } from "../../../shell/dom.ts";
import { ANNOTATION_NAMES, type Annotation, readAnnotations } from "../picture/annotations.ts";
import { createGrid } from "./grid.ts";
import { cropped, type Place, painted, symbolAt, TURF } from "./picture.ts";
import { annotationAt, hasSign, SIGN_BRUSHES, signed } from "./signs.ts";
import { listenToStrokes } from "./strokes.ts";

export interface Drawing {
  resize(width: number, height: number): void;
  /** What is painted, as an author would type it. */
  rows(): string[];
  /** `seen` is the same board as a reader sees it, for its numbers. */
  show(rows: string[], seen?: string[]): void;
}

const FIELDS = ["drawing", ...ANNOTATION_NAMES];

export function createDrawing(form: HTMLFormElement): Drawing {
  const undo = byId<HTMLButtonElement>("undo");
  const grid = createGrid(byId("drawing"));
  /** The fields before each stroke. */
  const earlier: Options[] = [];
  const picture = (): string[] => controlOf(form, "drawing").value.split("\n");
  const brush = (): string => fieldOf(form, "brush");
  /** A pasted board takes only annotations. */
  const isPasted = (): boolean => fieldOf(form, "level") === "pasted";
  let shownRows: string[] = [];
  // For as long as the form has no size that can be drawn.
  let size = {
    width: Number(controlOf(form, "columns").defaultValue),
    height: Number(controlOf(form, "rows").defaultValue),
  };

  function annotations(): Annotation[] {
    return readAnnotations((name) => fieldOf(form, name), shownRows).annotations;
  }

  function remember(): void {
    earlier.push(Object.fromEntries(FIELDS.map((name) => [name, controlOf(form, name).value])));
  }

  function change(values: Options): void {
    for (const [name, value = ""] of Object.entries(values)) controlOf(form, name).value = value;
    form.dispatchEvent(new Event("input"));
  }

  function hasPaint(place: Place): boolean {
    if (brush() in SIGN_BRUSHES) return hasSign(annotationAt(annotations(), place), brush());
    return symbolAt(picture(), place) === brush();
  }

  function paint(places: Place[], isOn: boolean): void {
    if (brush() in SIGN_BRUSHES) {
      const tiles = places.filter((place) => symbolAt(shownRows, place) !== "-");
      change(signed(annotations(), tiles, brush(), isOn));
      return;
    }
    const symbol = isOn ? brush() : TURF;
    const rows = places.reduce((before, place) => painted(before, place, symbol), picture());
    change({ drawing: rows.join("\n") });
  }

  listenToStrokes(byId("drawing"), {
    placeOf: grid.placeOf,
    press(place) {
      remember();
      paint([place], !hasPaint(place));
    },
    drag(places, isFirst) {
      if (isFirst) remember();
      paint(places, true);
    },
  });
  undo.addEventListener("click", () => change(earlier.pop() ?? {}));
  byId("drawing").addEventListener("keydown", (event) => {
    if (event.key !== "z" || !(event.ctrlKey || event.metaKey)) return;
    // The browser would undo in the text field that was typed in last.
    event.preventDefault();
    undo.click();
  });
  byId("clear").addEventListener("click", () => {
    const names = isPasted() ? ANNOTATION_NAMES : FIELDS;
    if (names.every((name) => controlOf(form, name).value === "")) return;
    remember();
    change(Object.fromEntries(names.map((name) => [name, ""])));
  });

  return {
    resize(width, height) {
      size = { width, height };
    },
    rows: () => cropped(picture(), size.width, size.height),
    show(rows, seen) {
      if (isPasted() && !(brush() in SIGN_BRUSHES)) controlOf(form, "brush").value = "ring";
      shownRows = rows;
      grid.show(rows, seen ?? [], annotations());
      // Not `disabled`, which would drop the focus.
      undo.setAttribute("aria-disabled", String(earlier.length === 0));
    },
  };
}

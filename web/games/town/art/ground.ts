// The island that the town stands on.

import { svg } from "../../../shell/dom.ts";
import { at } from "./pen.ts";
import { box, patch } from "./solids.ts";

const PLOT = 50;
const SOIL = 10;
const SOD = 3;
/** Leaves the colour to a class. */
const UNPAINTED = "inherit";

export function plotCentre(column: number, row: number): { x: number; y: number } {
  return { x: (column - row) * PLOT, y: (column + row) * 29 };
}

export function drawIsland(columns: number, rows: number): SVGElement {
  const layer = (name: string, depth: number): SVGElement => {
    const slab = box(UNPAINTED, columns * PLOT, rows * PLOT, depth);
    const placed = at(((columns - 1) * PLOT) / 2, ((rows - 1) * PLOT) / 2, -depth, slab);
    return svg("g", { class: name }, placed);
  };
  const chequers = svg("g", { class: "mown" });
  for (let row = 0; row < rows; row++) {
    for (let column = 1 - (row % 2); column < columns; column += 2) {
      chequers.append(at(column * PLOT, row * PLOT, 0, patch(UNPAINTED, PLOT, PLOT)));
    }
  }
  return svg("g", {}, layer("soil", SOIL), layer("turf", SOD), chequers);
}

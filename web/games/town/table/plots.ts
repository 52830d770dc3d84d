// Where a town's buildings stand. The home has the front corner, and the island grows away from it,
// so that no building moves when another is built.

import { plotCentre } from "../art/ground.ts";

const LEAST_SIDE = 2;
/** What a building needs above its plot's centre, and the soil below the front one's. */
const HEADROOM = 52;
const FOOTROOM = 41;

export interface Plan {
  columns: number;
  rows: number;
  /** Every plot's centre: the home's, and then in the order in which they are built on. */
  plots: { x: number; y: number }[];
  box: { x: number; y: number; width: number; height: number };
}

export function planFor(buildings: number): Plan {
  // From the front corner.
  const steps: [number, number][] = [[0, 0]];
  let [columns, rows] = [1, 1];
  while (steps.length <= buildings || rows < LEAST_SIDE) {
    if (columns === rows) {
      for (let row = 0; row < rows; row++) steps.push([columns, row]);
      columns += 1;
    } else {
      for (let column = 0; column < columns; column++) steps.push([column, rows]);
      rows += 1;
    }
  }
  const [left, right] = [plotCentre(0, rows).x, plotCentre(columns, 0).x];
  const height = plotCentre(columns - 1, rows - 1).y + HEADROOM + FOOTROOM;
  return {
    columns,
    rows,
    plots: steps.map(([column, row]) => plotCentre(columns - 1 - column, rows - 1 - row)),
    box: { x: left, y: -HEADROOM, width: right - left, height },
  };
}

// `window.isomines`, for scripts and tests.

import * as rust from "bridge";
import { board, fitCanvas } from "../../shell/canvas/surface.ts";
import type { GameState } from "../../shell/protocol.ts";
import type { Report } from "./report.ts";

export function state(): GameState {
  const { status, width, height, mines, millis }: Report = rust.peek();
  return { status, width, height, mines, rows: rust.rows().split("\n"), seconds: millis / 1000 };
}

function locate(column: number, row: number): { x: number; y: number } {
  // A panel may have opened since the last frame.
  fitCanvas();
  const [x = 0, y = 0] = rust.locate(column, row);
  const { left, top } = board.getBoundingClientRect();
  return { x: x + left, y: y + top };
}

export function publishScriptApi(): void {
  Object.assign(window, { isomines: { state, locate } });
}

// A worker beside a player's name.

import type { Seat } from "bridge/town";
import { svg } from "../../../shell/dom.ts";
import { drawWorker } from "../art/worker.ts";

export function figureOf(seat: Seat): SVGElement {
  const attributes = { class: "figure", viewBox: "-12 -28 24 31", "aria-hidden": "true" };
  return svg("svg", attributes, drawWorker(seat));
}

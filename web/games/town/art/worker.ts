// A player's wooden figure.

import { svg } from "../../../shell/dom.ts";

const BODY = "M-7 0l3-8-5-1q0-4 6-5a4.6 4.6 0 1 1 6 0q6 1 6 5L4-8l3 8H2L0-3-2 0z";
/** A top hat, a pointed cap, a wide brim and a crown: seats differ by more than colour. */
const HATS = [
  "M-6-19v-2h2v-6h8v6h2v2z",
  "M-5-19l5-9 5 9z",
  "M-9-19q1-3 5-3 4-5 8 0 4 0 5 3z",
  "M-5-19l-1-8 3 3 3-3 3 3 3-3-1 8z",
];

/** Standing on the origin. */
export function drawWorker(seat: number): SVGElement {
  const hat = HATS[seat] ?? "";
  return svg(
    "g",
    { class: "worker", "data-seat": seat },
    svg("ellipse", { rx: 10, ry: 4, fill: "#0234" }),
    svg("path", { class: "worker-edge", d: BODY + hat }),
    svg("path", { d: BODY }),
    svg("circle", { cy: -17.5, r: 3.6, fill: "#fdb" }),
    svg("path", { d: hat }),
  );
}

// A small board as SVG, for places that have no wasm: the poster and How to play.

import { svg } from "../../shell/dom.ts";

const HALF_WIDTH = 20;
const HALF_HEIGHT = 12;
const TURF = 3;
const SOIL = 11;

/** Rows as in a position, with `+` for highlighted turf. The caller's CSS colours the classes. */
export function sketch(rows: string[]): SVGElement {
  const height = rows.length;
  const ground: SVGElement[] = [];
  const standing: SVGElement[] = [];
  for (const [row, line] of rows.entries()) {
    for (const [column, symbol] of [...line].entries()) {
      if (symbol === "-") continue;
      const open = /\d/.test(symbol);
      const x = (column - row + height) * HALF_WIDTH;
      const y = (column + row + 1) * HALF_HEIGHT + (open ? TURF : 0);
      const near = `M${x - HALF_WIDTH} ${y}l${HALF_WIDTH} ${HALF_HEIGHT} ${HALF_WIDTH}-${HALF_HEIGHT}`;
      const wall = (depth: number): string =>
        `${near}v${depth}l-${HALF_WIDTH} ${HALF_HEIGHT}-${HALF_WIDTH}-${HALF_HEIGHT}z`;
      const turf = symbol === "+" ? "turf near" : "turf";
      ground.push(svg("path", { class: "soil", d: wall(open ? SOIL : SOIL + TURF) }));
      if (!open) ground.push(svg("path", { class: "edge", d: wall(TURF) }));
      ground.push(
        svg("path", { class: open ? "sand" : turf, d: `${near}L${x} ${y - HALF_HEIGHT}z` }),
      );
      if (open && symbol !== "0") {
        standing.push(svg("text", { class: `digit-${symbol}`, x, y: y + 4 }, symbol));
      } else if (symbol === "F") {
        standing.push(svg("path", { class: "pole", d: `M${x} ${y}m-3 5v-16` }));
        standing.push(svg("path", { class: "flag", d: `M${x} ${y}m-2-11l11 4.5-11 4.5z` }));
      }
    }
  }
  const span = height + (rows[0]?.length ?? 0);
  const viewBox = `0 0 ${span * HALF_WIDTH} ${span * HALF_HEIGHT + SOIL + TURF}`;
  return svg("svg", { class: "sketch", viewBox, "aria-hidden": "true" }, ...ground, ...standing);
}

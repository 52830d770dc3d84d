// A position as one picture, for where there is no game: a post's diagram, a poster, a list.

import type { Color, Mark } from "bridge/chess";
import type { Drawing } from "../../shell/drawing.ts";
import { drawMark } from "./marks.ts";
import { drawPiece } from "./pieces.ts";
import { allSquares, cellOf, colorOf, nameOf, roleOf, turned } from "./squares.ts";

export interface Drawn {
  /** A letter for each square from a1 to h8. */
  pieces: string;
  bottom: Color;
  /** Shown as a dot on that side's edge. */
  turn?: Color;
  marks?: Mark[];
}

const LIGHT = "#efd9ae";
const IVORY = "#fffaf0";

export function diagram({ pieces, bottom, turn, marks = [] }: Drawn): Drawing {
  let darkSquares = "";
  const labels: Drawing[] = [];
  const images: Drawing[] = [];
  for (const square of allSquares()) {
    const [x, y] = cellOf(square, bottom);
    const letter = pieces[square] ?? "";
    const role = roleOf(letter);
    if ((x + y) % 2) darkSquares += `M${x} ${y}h1v1h-1z`;
    if (role) images.push(drawPiece(colorOf(letter), role, `translate(${x} ${y}) scale(.01)`));
    const [file = "", rank = ""] = nameOf(turned(square, bottom));
    if (square < 8) labels.push(["text", { x: square + 0.5, y: 8.28 }, file]);
    if (square % 8 === 0) labels.push(["text", { x: -0.2, y: square / 8 + 0.6 }, rank]);
  }
  images.push(...marks.map((mark) => drawMark(mark, bottom)));
  if (turn) {
    const place = { cx: 8.2, cy: turn === bottom ? 7.8 : 0.2, r: 0.12 };
    const paint = { fill: turn === "white" ? IVORY : "#000", stroke: IVORY, "stroke-width": 0.03 };
    images.push(["circle", { class: `turn ${turn}`, ...place, ...paint }]);
  }
  const type = { "font-family": "system-ui,sans-serif", "font-size": 0.25, "font-weight": 600 };
  return [
    "svg",
    {
      class: "diagram",
      viewBox: "-.4 -.4 8.8 8.8",
      width: 400,
      height: 400,
      "aria-hidden": "true",
    },
    ["rect", { class: "rim", fill: "#6e4a2c", x: -0.4, y: -0.4, width: 8.8, height: 8.8, rx: 0.2 }],
    ["path", { class: "light", fill: LIGHT, d: "M0 0h8v8H0z" }],
    ["path", { class: "dark", fill: "#b27f52", d: darkSquares }],
    ["g", { class: "light", fill: LIGHT, ...type, "text-anchor": "middle" }, ...labels],
    ...images,
  ];
}

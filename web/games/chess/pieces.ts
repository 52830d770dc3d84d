// The pieces, drawn on a square of 100 units.

import type { Color, Role } from "bridge/chess";
import { type Drawing, elementOf } from "../../shell/drawing.ts";

const BASE = "M23 89v-4q0-8 9-9h36q9 1 9 9v4z";

/** Each has an outline, and lines that are drawn within it. */
const SHAPES: Record<Role, [string, string]> = {
  pawn: [
    "M50 20a12 12 0 0 0-7 22l-6 3q-2 6 3 6h4Q43 67 33 76q-6 3-6 9v4h46v-4q0-6-6-9Q57 67 56 51h4q5 0 3-6l-6-3a12 12 0 0 0-7-22z",
    "",
  ],
  knight: [
    "M31 76c0-13 14-17 17-29-4 4-9 4-13 7-3 3-4 7-9 6-6-1-12-5-9-12 3-6 8-11 11-18 2-4 5-6 8-7l1-12 10 9c22 0 33 22 27 56z",
    "M37 34l-2 2M23 51v1M55 30c9 7 12 20 10 37",
  ],
  bishop: [
    "M50 20a5 5 0 1 1 1 0c11 9 20 18 20 29q0 9-9 14l4 5-5 2 4 6H35l4-6-5-2 4-5q-9-5-9-14c0-11 9-20 21-29z",
    "M57 34l-9 13M41 63h18",
  ],
  rook: ["M26 17h11v9h8v-9h10v9h8v-9h11v18l-9 7 3 34H32l3-34-9-7z", "M38 42h24"],
  queen: [
    "M32 76l-2-12-14-29a4 4 0 1 1 3-2l15 17-2-26a4 4 0 1 1 4-1l9 24 3-29a4 4 0 1 1 4 0l3 29 9-24a4 4 0 1 1 4 1l-2 26 15-17a4 4 0 1 1 3 2L70 64l-2 12z",
    "M35 65q15-5 30 0",
  ],
  king: [
    "M47 7h6v6h7v6h-7v9c5 2 6 6 6 11 10-9 26-4 25 9-1 9-10 13-14 19l-2 9H32l-2-9c-4-6-13-10-14-19-1-13 15-18 25-9 0-5 1-9 6-11v-9h-7v-6h7z",
    "M35 66q15-5 30 0M42 42q6 6 8 16 2-10 8-16",
  ],
};

/** The body, its edge, and the lines within it. */
const PAINTS: Record<Color, string[]> = {
  white: ["#fffaf0", "#2b1d12", "#2b1d12"],
  black: ["#38302b", "#120c08", "#cdbda5"],
};

export function drawPiece(color: Color, role: Role, transform?: string): Drawing {
  const [outline, lines] = SHAPES[role];
  const [fill, stroke, lineStroke] = PAINTS[color];
  const base = role === "pawn" ? "" : BASE;
  return [
    "g",
    { transform, "stroke-width": 3.2, "stroke-linecap": "round", "stroke-linejoin": "round" },
    ["path", { d: outline + base, fill, stroke }],
    ["path", { d: base ? `${lines}M35 77h30` : "", fill: "none", stroke: lineStroke }],
  ];
}

export function pieceImage(color: Color, role: Role): SVGElement {
  const attributes = { class: `piece ${color}`, viewBox: "0 0 100 100", "aria-hidden": "true" };
  return elementOf(["svg", attributes, drawPiece(color, role)]);
}

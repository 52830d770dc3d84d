// A position as one picture, for where there is no game: a post's diagram, a poster, a list.

import type { Color, Mark } from "bridge/chess";
import { svg } from "../../shell/dom.ts";
import { markImage } from "./marks.ts";
import { pieceImage } from "./pieces.ts";
import { allSquares, cellOf, colorOf, nameOf, roleOf, turned } from "./squares.ts";

export interface Drawn {
  /** A letter for each square from a1 to h8. */
  pieces: string;
  bottom: Color;
  /** Shown as a dot on that side's edge. */
  turn?: Color;
  marks?: Mark[];
}

export function diagram({ pieces, bottom, turn, marks = [] }: Drawn): SVGElement {
  const parts = [
    svg("rect", { class: "rim", x: -0.4, y: -0.4, width: 8.8, height: 8.8, rx: 0.2 }),
    svg("rect", { class: "light", width: 8, height: 8 }),
  ];
  let darkSquares = "";
  const images: SVGElement[] = [];
  for (const square of allSquares()) {
    const [x, y] = cellOf(square, bottom);
    const letter = pieces[square] ?? "";
    const role = roleOf(letter);
    if ((x + y) % 2) darkSquares += `M${x} ${y}h1v1h-1z`;
    if (role) images.push(pieceImage(colorOf(letter), role, { x, y, width: 1, height: 1 }));
    const [file, rank] = nameOf(turned(square, bottom));
    if (square < 8) parts.push(svg("text", { x: square + 0.5, y: 8.28 }, file));
    if (square % 8 === 0) parts.push(svg("text", { x: -0.2, y: square / 8 + 0.6 }, rank));
  }
  const dot = { class: `turn ${turn}`, cx: 8.2, cy: turn === bottom ? 7.8 : 0.2, r: 0.12 };
  return svg(
    "svg",
    { class: "diagram", viewBox: "-.4 -.4 8.8 8.8", "aria-hidden": "true" },
    ...parts,
    svg("path", { class: "dark", d: darkSquares }),
    ...images,
    ...marks.map((mark) => markImage(mark, bottom)),
    turn && svg("circle", dot),
  );
}

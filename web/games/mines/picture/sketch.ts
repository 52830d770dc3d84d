// A small board for the game's own dialogs.

import { elementOf } from "../../../shell/drawing.ts";
import type { Annotation, Tint } from "./annotations.ts";
import { drawBoard } from "./board.ts";

/** Rows as in a position, with `+` for turf that is shaded in `tint`. */
export function sketch(marked: string[], tint: Tint): SVGElement {
  const annotations = marked.flatMap((row, y) =>
    [...row.matchAll(/\+/g)].map(({ index }): Annotation => ({ tile: [index, y], tints: [tint] })),
  );
  const rows = marked.map((row) => row.replaceAll("+", "."));
  return elementOf(drawBoard({ rows, annotations }));
}

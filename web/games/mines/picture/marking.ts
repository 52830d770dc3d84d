// Draws annotations, on a picture of a board and over the live one alike.

import type { TileKey } from "bridge/mines";
import type { Drawing } from "../../../shell/drawing.ts";
import { type Annotation, TINTS, type Tint } from "./annotations.ts";

export type Point = [x: number, y: number];

/** Where a board lies, in the units of the drawing. */
export interface Plane {
  /** The middle of a tile's top face. */
  centreOf(tile: TileKey): Point;
  /** From one tile to the next in its row, and in its column. */
  across: Point;
  down: Point;
}

export const INK = "#1b2420";
const FILLS: Record<Tint, string> = { yellow: "#ffd23f", blue: "#58b4ff", red: "#ff7a66" };
/**
 * On a tile that reaches from -1 to 1. Each tint has stripes of its own, so that none is told by
 * colour alone.
 */
const STRIPES: Record<Tint, string> = {
  yellow: "M-.5-.9v1.8M.5-.9v1.8",
  blue: "M-.9-.5h1.8M-.9.5h1.8",
  red: "M-.9 0L0-.9M0 .9L.9 0",
};

export function rounded(amount: number): number {
  return Math.round(amount * 100) / 100;
}

/** The radius of the largest circle that fits a tile. */
export function radiusOf({ across, down }: Plane): number {
  const area = Math.abs(across[0] * down[1] - across[1] * down[0]);
  return area / Math.max(Math.hypot(...across), Math.hypot(...down)) / 2;
}

/** From a tile's middle. Of two corners that are as far left, the upper one. */
function leftCornerOf({ across, down }: Plane): Point {
  const corners = [-0.5, 0.5].flatMap((along) =>
    [-0.5, 0.5].map(
      (step): Point => [across[0] * along + down[0] * step, across[1] * along + down[1] * step],
    ),
  );
  const rank = ([x, y]: Point): number => x + y / 4;
  return corners.reduce((best, corner) => (rank(corner) < rank(best) ? corner : best));
}

/** Each tile gets a solid frame. `opacity` is that of its middle, where a piece may have to show. */
export function drawShading(annotations: Annotation[], plane: Plane, opacity: number): Drawing {
  const axes = [...plane.across, ...plane.down].map((amount) => rounded(amount / 2));
  const shaded = annotations.filter(({ tints }) => tints.length > 0);
  const tiles = shaded.map(({ tile, tints }): Drawing => {
    const own = TINTS.filter((tint) => tints.includes(tint));
    // Tints that share a tile each take a band of it.
    const width = rounded(1.62 / own.length);
    const bands = own.map((tint, index): Drawing => {
      const band = { x: rounded(index * width - 0.81), y: -0.81, width, height: 1.62 };
      return ["rect", { ...band, fill: FILLS[tint], stroke: FILLS[tint], "stroke-width": 0.2 }];
    });
    const transform = `matrix(${axes} ${plane.centreOf(tile).map(rounded)})`;
    const d = own.map((tint) => STRIPES[tint]).join("");
    return [
      "g",
      { transform },
      ...bands,
      ["path", { d, stroke: INK, "stroke-opacity": rounded(opacity * 0.3) }],
    ];
  });
  return ["g", { "fill-opacity": opacity, "stroke-width": 0.06 }, ...tiles];
}

/** A letter stands aside on a tile that `isTaken` by a number or a piece. */
export function drawSigns(
  annotations: Annotation[],
  plane: Plane,
  isTaken: (tile: TileKey) => boolean,
): Drawing {
  const radius = radiusOf(plane);
  const rings: Drawing[] = [];
  const letters: Drawing[] = [];
  for (const { tile, ring, letter } of annotations) {
    const [x, y] = plane.centreOf(tile);
    if (ring) {
      const circle = { cx: rounded(x), cy: rounded(y), r: rounded(radius * 0.88), fill: "none" };
      // The pale edge keeps it clear on turf, and on sand of any colour.
      rings.push(
        ["circle", { ...circle, stroke: "#fff", "stroke-width": rounded(radius * 0.26) }],
        ["circle", { ...circle, stroke: "#d35400", "stroke-width": rounded(radius * 0.15) }],
      );
    }
    if (letter) {
      const [dx, dy] = isTaken(tile) ? leftCornerOf(plane) : [0, 0];
      const size = radius * (isTaken(tile) ? 0.46 : 0.64);
      const [cx, cy] = [rounded(x + dx * 0.54), rounded(y + dy * 0.54)];
      const fontSize = size * (letter.length > 1 ? 1.1 : 1.4);
      const type = { x: cx, y: rounded(cy + fontSize * 0.35), "font-size": rounded(fontSize) };
      letters.push(
        ["circle", { cx, cy, r: rounded(size), fill: "#fffaf0", stroke: INK }],
        ["text", { ...type, fill: INK }, letter],
      );
    }
  }
  const type = { "font-family": "system-ui,sans-serif", "font-weight": 700 };
  return ["g", { ...type, "text-anchor": "middle" }, ...rings, ...letters];
}

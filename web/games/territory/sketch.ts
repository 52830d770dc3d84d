// A small picture of an arena, for the poster, the list of stages and My games.

import { svg } from "../../shell/dom.ts";
import type { Place } from "./public.ts";

/** The turf around an arena, and the soil under it, in units. */
const RIM = 2;
const SOIL = 2;

/** An SVG path, with the size of the box that it fills. */
export interface Shape {
  path: string;
  width: number;
  height: number;
}

export function shapeOf(corners: Place[]): Shape {
  return {
    path: `M${corners.join("L")}z`,
    width: Math.max(...corners.map(([x]) => x)),
    height: Math.max(...corners.map(([, y]) => y)),
  };
}

/** `free` is the part of `arena` that is still sand. */
export function sketch(arena: Shape, free: Shape = arena, ...figures: Element[]): SVGElement {
  const viewBox = [-RIM, -RIM, arena.width + 2 * RIM, arena.height + 2 * RIM + SOIL].join(" ");
  return svg(
    "svg",
    { class: "sketch", viewBox, "aria-hidden": "true" },
    svg("path", { class: "soil", d: arena.path, transform: `translate(0 ${SOIL})` }),
    svg("path", { class: "rim", d: arena.path }),
    svg("path", { class: "turf", d: arena.path }),
    svg("path", { class: "sand", d: free.path }),
    ...figures,
  );
}

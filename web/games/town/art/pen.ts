// Flat shapes, and where they go. On a plot, x runs to the lower right and y to the lower left,
// both from -25 to 25, and z runs up. Nothing is sorted: what is drawn later is in front.

import { svg } from "../../../shell/dom.ts";

/** How far down the screen one step along x or y goes. */
export const SLOPE = 0.58;

/** Decides how much light a shape gets. */
export type Facing = "up" | "left" | "right";
export type Point = [x: number, y: number, z: number];

export function group(...parts: SVGElement[]): SVGElement {
  return svg("g", {}, ...parts);
}

/** `draw` at each of the places. */
export function each(places: number[], draw: (place: number) => SVGElement): SVGElement {
  return group(...places.map(draw));
}

function project([x, y, z]: Point): number[] {
  return [x - y, (x + y) * SLOPE - z];
}

/** Moves the origin of the parts to a point of the plot. */
export function at(x: number, y: number, z: number, ...parts: SVGElement[]): SVGElement {
  return svg("g", { transform: `translate(${project([x, y, z])})` }, ...parts);
}

/** Swaps x and y, which turns a house to face the other way. art.css swaps the light back. */
export function turned(...parts: SVGElement[]): SVGElement {
  return svg("g", { class: "turned", transform: "scale(-1 1)" }, ...parts);
}

/** Lays flat shapes on a wall that faces left. */
export function onWall(x: number, y: number, z: number, ...parts: SVGElement[]): SVGElement {
  return at(x, y, z, svg("g", { transform: "skewY(30)" }, ...parts));
}

export function shape(color: string, d: string, facing: Facing = "up"): SVGElement {
  return svg("path", { "data-facing": facing, color, d });
}

export function face(color: string, facing: Facing, ...corners: Point[]): SVGElement {
  return shape(color, `M${corners.map(project)}z`, facing);
}

export function line(color: string, width: number, d: string): SVGElement {
  return svg("path", { class: "stick", color, d, "stroke-width": width });
}

export function disc(color: string, cx: number, cy: number, rx: number, ry = rx): SVGElement {
  return svg("ellipse", { "data-facing": "up", color, cx, cy, rx, ry });
}

/** Glass, which glows in the dark theme. */
export function pane(d: string): SVGElement {
  return svg("path", { class: "pane", d });
}

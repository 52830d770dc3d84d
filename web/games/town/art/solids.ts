// The blocks that buildings are made of. Each stands on the origin, its width along x and its
// depth along y.

import { PLASTER, TIMBER } from "./palette.ts";
import { at, disc, face, group, onWall, pane, SLOPE, shape, turned } from "./pen.ts";

const SHADOW = "#0232";
/** How far a roof reaches beyond its walls. */
const EAVES = 2;
const STOREY = 10;

/** A flat rectangle. */
export function patch(color: string, width: number, depth: number, z = 0): SVGElement {
  const [x, y] = [width / 2, depth / 2];
  return face(color, "up", [-x, -y, z], [x, -y, z], [x, y, z], [-x, y, z]);
}

/** `top` is the size of the top as a share of the base: 1 for a box, 0 for a pyramid. */
export function box(
  color: string,
  width: number,
  depth: number,
  height: number,
  top = 1,
): SVGElement {
  const [x, y] = [width / 2, depth / 2];
  const [u, v] = [x * top, y * top];
  return group(
    face(color, "right", [x, -y, 0], [x, y, 0], [u, v, height], [u, -v, height]),
    face(color, "left", [-x, y, 0], [x, y, 0], [u, v, height], [-u, v, height]),
    patch(color, 2 * u, 2 * v, height),
  );
}

/** A cylinder, or a cone if it narrows to `top`. */
export function drum(color: string, radius: number, height: number, top = radius): SVGElement {
  const half = (side: 1 | -1): string =>
    `M0 ${radius * SLOPE}A${radius} ${radius * SLOPE} 0 0 ${+(side < 0)} ${side * radius} 0` +
    `L${side * top} ${-height}H0z`;
  return group(
    shape(color, half(1), "right"),
    shape(color, half(-1), "left"),
    disc(color, 0, -height, top, top * SLOPE),
  );
}

export function dome(color: string, radius: number): SVGElement {
  const outline = `M${-radius} 0A1 1 0 0 1 ${radius} 0A1 ${SLOPE} 0 0 1 ${-radius} 0`;
  return group(
    shape(color, outline, "right"),
    disc(color, -radius * 0.2, -radius * 0.25, radius * 0.75, radius * 0.68),
  );
}

/** An opening with a round top, to be laid on a wall. */
export function arch(color: string, width: number, height: number): SVGElement {
  const radius = width / 2;
  return shape(color, `M${-radius} 0V${radius - height}a1 1 0 0 1 ${width} 0V0z`);
}

/** As many windows as fit a wall that faces left. */
function windows(width: number, depth: number, height: number): SVGElement {
  const count = Math.floor(width / 8);
  let path = "";
  for (let top = 8; top < height; top += STOREY) {
    for (let index = 0; index < count; index++) {
      path += `M${(index - count / 2) * 8 + 2.3} ${-top}h3.4v4.6h-3.4z`;
    }
  }
  return onWall(0, depth / 2, 0, pane(path));
}

/** A box with a shadow, windows and a door. */
export function walls(color: string, width: number, depth: number, height: number): SVGElement {
  // The door takes the place of a window, and an even row has none in the middle.
  const door = Math.floor(width / 8) % 2 ? 0 : 4;
  return group(
    at(2, 0, 0, patch(SHADOW, width + 6, depth + 3)),
    box(color, width, depth, height),
    windows(width, depth, height),
    turned(windows(depth, width, height)),
    onWall(door, depth / 2, 0, arch(TIMBER, 4.6, 8.6)),
  );
}

/** A gable roof with its ridge along x, for walls of this size. */
export function gable(color: string, width: number, depth: number, wall = PLASTER): SVGElement {
  const [x, y, rise] = [width / 2, depth / 2, depth / 2];
  const end = x + EAVES;
  const slope = (edge: number, facing: "up" | "right", z: number): SVGElement =>
    face(color, facing, [-end, 0, rise + z], [end, 0, rise + z], [end, edge, z], [-end, edge, z]);
  return group(
    slope(-y - 1, "right", 1),
    face(wall, "right", [x, -y, 0], [x, y, 0], [x, 0, rise]),
    // A darker slope just below gives the roof its thickness.
    slope(y + 1, "right", -0.5),
    slope(y + 1, "up", 1),
  );
}

export function house(
  roof: string,
  width: number,
  depth: number,
  height: number,
  wall = PLASTER,
): SVGElement {
  return group(
    walls(wall, width, depth, height),
    at(0, 0, height, gable(roof, width, depth, wall)),
  );
}

/** Square, under a pointed roof. */
export function tower(roof: string, width: number, height: number, wall = PLASTER): SVGElement {
  const span = width + 2 * EAVES;
  return group(
    walls(wall, width, width, height),
    at(0, 0, height, box(roof, span, span, width, 0)),
  );
}

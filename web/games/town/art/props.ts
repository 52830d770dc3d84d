// The small things that stand in and around buildings.

import { IRON, LEAF, PLANK, SHOOT, STRAW, TIMBER, WHITE } from "./palette.ts";
import { at, disc, each, face, group, line, onWall, shape } from "./pen.ts";
import { box, drum } from "./solids.ts";

export function bush(color = SHOOT): SVGElement {
  return group(disc(LEAF, 0, -3, 5, 4.5), disc(color, -1, -4.2, 3.2, 2.8));
}

export function tree(fruit: string): SVGElement {
  return group(
    disc("#0232", 2, 0, 8, 4),
    line(TIMBER, 3, "M0 0v-9"),
    disc(LEAF, 0, -16, 9.5),
    disc(SHOOT, -1.6, -17.8, 7.2),
    line(fruit, 3.4, "M-4-19h0M3-21h0M5-14h0M-2-12h0"),
  );
}

/** Along x. */
export function fence(color: string, length: number): SVGElement {
  const half = length / 2;
  return onWall(
    0,
    0,
    0,
    line(color, 1.2, `M${-half}-2H${half}m0-3H${-half}`),
    each([-half, -half / 3, half / 3, half], (x) => line(color, 1.8, `M${x} 0v-6.5`)),
  );
}

/** A row of plants along x. */
export function crops(color: string): SVGElement {
  return each([-12, -4, 4, 12], (x) => at(x, 0, 0, disc(LEAF, 0, -1, 3), disc(color, 0, -3, 2.4)));
}

/** Striped, sloping down along y from the origin. */
export function awning(color: string, width: number, depth: number): SVGElement {
  const step = width / 5;
  return each([0, 1, 2, 3, 4], (index) => {
    const paint = index % 2 ? WHITE : color;
    const [from, to] = [(index - 2.5) * step, (index - 1.5) * step];
    return group(
      onWall(from, depth, -3, shape(paint, `M0 0v1a1 1 0 0 0 ${step} 0V0z`, "right")),
      face(paint, "up", [from, 0, 0], [to, 0, 0], [to, depth, -3], [from, depth, -3]),
    );
  });
}

export function booth(color: string, width: number): SVGElement {
  return group(
    box(PLANK, width, 10, 5),
    each([-4, 0, 4], (x) => at(x, 3, 6, disc(x ? STRAW : SHOOT, 0, 0, 2))),
    each([-width / 2, width / 2], (x) => onWall(x, 5, 0, line(TIMBER, 1.4, "M0 0v-16"))),
    at(width / 2, -5, 0, line(TIMBER, 1.4, "M0 0v-19")),
    at(0, -6, 20, awning(color, width + 2, 11)),
  );
}

export function flag(color: string): SVGElement {
  return group(line(IRON, 1, "M0 0v-10"), shape(color, "M1-10l8 2.5-8 2.5z"));
}

export function chimney(color: string, height: number): SVGElement {
  return group(
    drum(color, 3.6, height, 2.8),
    disc(IRON, 0, -height, 1.8, 1),
    disc("#ccca", 2, -height - 4, 2.4),
    disc("#ccca", 7, -height - 7, 3.4),
  );
}

export function clock(): SVGElement {
  return group(disc(IRON, 0, 0, 4.6), disc(WHITE, 0, 0, 3.6), line(IRON, 1, "M0-2.5V0h2"));
}

export function crate(size: number): SVGElement {
  return group(
    box(PLANK, size, size, size),
    onWall(-size / 2, size / 2, 0, line(TIMBER, 1, `M0 0H${size}V${-size}H0V0L${size} ${-size}`)),
  );
}

export function barrel(): SVGElement {
  return group(drum(TIMBER, 4, 8), disc(PLANK, 0, -8, 3, 1.7), line(IRON, 1, "M-4-4q4 4 8 0"));
}

/** Three, lying along y. */
export function logs(): SVGElement {
  const log = (): SVGElement => group(line(TIMBER, 6, "M0-3l12-7"), disc(PLANK, 0, -3, 2.4));
  return group(at(-3, 0, 0, log()), at(3, 0, 0, log()), at(0, 0, 4.5, log()));
}

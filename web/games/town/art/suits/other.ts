// What stands on a plot or a card that has no building.

import { LEAF, SAND, TIMBER, WHITE } from "../palette.ts";
import { at, group, line, shape } from "../pen.ts";
import { bush, crate } from "../props.ts";

export function goods(): SVGElement {
  return group(
    at(-6, -5, 0, crate(15)),
    at(11, -6, 0, crate(13)),
    at(-4, -5, 15, crate(11)),
    at(
      10,
      11,
      0,
      shape(SAND, "M-3-14l-2-5H5l-2 5C14-4 9 3 0 3s-14-7-3-17"),
      line(TIMBER, 1.6, "M-3-14h6"),
    ),
  );
}

export function meadow(): SVGElement {
  return group(
    at(-2, -13, 0, bush()),
    line(LEAF, 1, "M-22 0l-2-4m4 4v-5M8 14l-2-4m4 4v-5M24 1l2-4m-4 4v-5"),
    line(WHITE, 2.4, "M-12-7h0M-6 10h0M17 6h0"),
  );
}

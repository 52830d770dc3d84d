// Shops and shows: berry red and stripes.

import { BERRY, BRICK, FIRE, IRON, PLASTER, STRAW, TIMBER, WATER } from "../palette.ts";
import { at, disc, group, line, onWall, shape, turned } from "../pen.ts";
import { awning, chimney, flag } from "../props.ts";
import { box, dome, house, walls } from "../solids.ts";

export function bakery(): SVGElement {
  return group(
    at(0, -5, 0, turned(house(BERRY, 20, 22, 15))),
    at(0, 5, 13, awning(BERRY, 22, 6)),
    at(7, -9, 20, chimney(BRICK, 9)),
    at(
      15,
      13,
      0,
      box(TIMBER, 10, 8, 5),
      disc(FIRE, 0, -8, 7, 3.8),
      line(PLASTER, 1.2, "M-4-8l2-2M-1-7l2-3M3-7l1-2"),
    ),
  );
}

export function inn(): SVGElement {
  return group(
    at(-2, -9, 0, house(BERRY, 32, 16, 21)),
    at(-2, 4, 0, turned(house(BERRY, 10, 12, 10))),
    onWall(14, -1, 19, line(IRON, 1.2, "M0 0h10"), shape(STRAW, "M3 1h7v7l-3.5 2L3 8z")),
  );
}

export function theatre(): SVGElement {
  return group(
    at(0, -5, 0, walls(PLASTER, 30, 22, 22)),
    at(
      0,
      -5,
      22,
      box(BERRY, 33, 25, 5, 0.7),
      at(0, 0, 6, dome(STRAW, 9)),
      at(0, 0, 14, flag(BERRY)),
    ),
    at(0, 9, 0, box(TIMBER, 26, 7, 2)),
    onWall(
      0,
      6,
      2,
      shape(IRON, "M-12 0v-17h24V0z"),
      shape(BERRY, "M-12 0v-17h24V0H8Q8-9 0-15-8-9-8 0z"),
      disc(STRAW, 0, -5, 2.5),
    ),
  );
}

export function emporium(): SVGElement {
  return group(
    at(1, -4, 0, walls(PLASTER, 34, 24, 29)),
    at(1, -4, 29, box(BERRY, 37, 27, 6, 0.7)),
    at(1, 8, 12, awning(BERRY, 34, 6)),
    turned(at(-4, 18, 12, awning(BERRY, 24, 4))),
    at(1, -4, 35, box(WATER, 14, 10, 6, 0)),
  );
}

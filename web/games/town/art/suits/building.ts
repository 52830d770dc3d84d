// The building trades: terracotta.

import {
  BRICK,
  IRON,
  PLANK,
  PLASTER,
  SAND,
  SLATE,
  STONE,
  TERRACOTTA,
  TIMBER,
  WHITE,
} from "../palette.ts";
import { at, group, line, onWall, shape, turned } from "../pen.ts";
import { bush, crate } from "../props.ts";
import { box, house, tower } from "../solids.ts";

export function joinery(): SVGElement {
  return group(
    at(-2, -7, 0, house(TERRACOTTA, 26, 18, 12, PLANK)),
    onWall(8, 13, 0, line(TIMBER, 1.6, "M-8 0l2-6 2 6M4 0l2-6 2 6")),
    at(8, 13, 6, box(PLANK, 22, 5, 1.5)),
    at(17, -8, 0, line(PLASTER, 1.4, "M0 0l-5-22M5-3L0-25M-1-4l5-3M-2-9l5-3M-3-14l5-3M-4-19l5-3")),
  );
}

export function masons(): SVGElement {
  return group(
    at(-11, -6, 0, tower(TERRACOTTA, 16, 15)),
    at(
      12,
      -9,
      0,
      box(STONE, 14, 14, 7),
      at(0, 0, 7, box(STONE, 9, 9, 7)),
      at(0, 0, 14, box(WHITE, 5, 5, 16, 0.4)),
    ),
    at(12, 11, 0, box(WHITE, 12, 7, 6)),
  );
}

export function architect(): SVGElement {
  return group(
    at(-3, -7, 0, turned(house(TERRACOTTA, 20, 18, 22))),
    onWall(
      13,
      12,
      0,
      line(TIMBER, 1.6, "M-5 0l2-9M5 0L3-9"),
      shape(SLATE, "M-9-6v-14H9v14z"),
      line(WHITE, 1, "M-4-9v-5l4-4 4 4v5z"),
    ),
  );
}

export function crane(): SVGElement {
  return group(
    at(-4, 4, 0, box(STONE, 14, 14, 4)),
    at(11, -13, 0, box(BRICK, 12, 12, 6)),
    onWall(
      -4,
      4,
      4,
      line(TERRACOTTA, 2, "M-3 0v-34l3-6 3 6V0l-6-7 6-7-6-7 6-7M-13-32h42L0-40z"),
      line(IRON, 1, "M24-32v12"),
    ),
    at(-15, 4, 30, box(IRON, 6, 5, 6)),
    at(20, 4, 17, crate(7)),
  );
}

export function cottages(): SVGElement {
  return group(
    at(-10, -11, 0, house(TERRACOTTA, 16, 13, 11)),
    at(12, -11, 0, turned(house(TERRACOTTA, 14, 13, 10, SAND))),
    at(-14, 6, 0, bush()),
    at(7, 10, 0, house(TERRACOTTA, 16, 12, 10)),
  );
}

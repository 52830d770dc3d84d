// Farms: straw and greens.

import {
  BERRY,
  BRICK,
  FIRE,
  IRON,
  PLANK,
  PLASTER,
  SAND,
  SHOOT,
  STRAW,
  TIMBER,
  VIOLET,
  WHITE,
} from "../palette.ts";
import { at, disc, each, group, line, shape, turned } from "../pen.ts";
import { barrel, bush, crops, fence, tree } from "../props.ts";
import { box, dome, drum, house, patch, tower } from "../solids.ts";

function scarecrow(): SVGElement {
  return group(
    line(TIMBER, 1.8, "M0 0v-20"),
    line(BERRY, 3.5, "M-7-16H7M0-16v6"),
    disc(PLANK, 0, -21, 3),
    shape(STRAW, "M-6-22l6-6 6 6z"),
  );
}

function sheep(): SVGElement {
  return group(
    line(IRON, 1.5, "M-3 0v-4M3 0v-4"),
    disc(WHITE, 0, -6, 6.5, 4.5),
    disc(IRON, -6, -7, 2.4),
  );
}

function vine(x: number): SVGElement {
  return at(x, 0, 5, bush(), line(VIOLET, 3.6, "M-1-2h2L0 1z"));
}

export function garden(): SVGElement {
  return group(
    at(2, -3, 0, box(TIMBER, 34, 30, 2)),
    at(2, -17, 0, fence(WHITE, 34)),
    at(2, -11, 2, crops(SHOOT)),
    at(2, -2, 2, crops(FIRE)),
    at(2, 7, 2, crops(SHOOT)),
    at(-4, -6, 2, scarecrow()),
  );
}

export function orchard(): SVGElement {
  return group(
    at(-11, -12, 0, tree(BERRY)),
    at(12, -14, 0, tree(FIRE)),
    at(-14, 8, 0, tree(FIRE)),
    at(9, 7, 0, tree(BERRY)),
  );
}

export function pasture(): SVGElement {
  return group(
    patch(SHOOT, 38, 36),
    at(0, -18, 0, fence(TIMBER, 38)),
    turned(at(0, -19, 0, fence(TIMBER, 36))),
    at(-9, -9, 0, drum(STRAW, 8, 7), at(0, 0, 7, dome(STRAW, 8))),
    at(10, -9, 0, sheep()),
    at(-7, 7, 0, turned(sheep())),
    at(11, 9, 0, sheep()),
  );
}

export function granary(): SVGElement {
  return group(
    at(-7, -11, 0, drum(PLASTER, 10, 24), at(0, 0, 24, drum(STRAW, 12, 16, 0))),
    at(9, -2, 0, turned(house(STRAW, 22, 16, 12, BRICK))),
    at(12, 16, 0, dome(STRAW, 5)),
  );
}

export function vineyard(): SVGElement {
  return group(
    at(0, -2, 0, patch(SAND, 38, 36)),
    at(-11, -13, 0, tower(STRAW, 11, 14)),
    each([-7, 8], (y) => at(3, y, 0, fence(TIMBER, 32), each([-11, 0, 11], vine))),
    at(18, 16, 0, barrel()),
  );
}

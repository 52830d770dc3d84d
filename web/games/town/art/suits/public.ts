// What belongs to everyone: teal and timber.

import {
  BERRY,
  BRICK,
  FIRE,
  IRON,
  PLANK,
  PLASTER,
  SAND,
  SHOOT,
  STONE,
  STRAW,
  TEAL,
  TIMBER,
  WATER,
  WHITE,
} from "../palette.ts";
import { at, disc, each, group, line, onWall, shape, turned } from "../pen.ts";
import { barrel, booth, chimney, clock, crops, fence, flag, logs } from "../props.ts";
import { arch, box, dome, drum, gable, house, patch, tower, walls } from "../solids.ts";

function turret(): SVGElement {
  return group(drum(PLASTER, 6, 23), at(0, 0, 23, drum(TEAL, 8, 15, 0)));
}

export function library(): SVGElement {
  return group(
    at(1, -4, 0, walls(PLASTER, 28, 24, 17)),
    at(
      1,
      -4,
      17,
      box(TEAL, 31, 27, 3, 0.7),
      at(0, 0, 3, drum(PLASTER, 10, 7)),
      at(0, 0, 10, dome(TEAL, 10)),
    ),
    at(
      15,
      14,
      2,
      shape(BERRY, "M-9 1v-11H9V1L0 3z"),
      shape(WHITE, "M0 0l-7-2v-10l7 2 7-2v10z"),
      line(STONE, 1, "M0 0v-10"),
    ),
  );
}

export function hall(): SVGElement {
  return group(
    at(1, -7, 0, house(TEAL, 36, 16, 14)),
    at(1, 3, 0, tower(TEAL, 12, 29)),
    onWall(1, 9, 22, clock()),
    at(1, 3, 40, flag(BERRY)),
  );
}

export function yard(): SVGElement {
  return group(
    at(0, -2, 0, patch(SAND, 38, 36)),
    at(-4, -11, 0, box(TIMBER, 26, 12, 12), at(0, 0, 12, gable(TEAL, 26, 12, TIMBER))),
    onWall(-4, -5, 0, shape(IRON, "M-10 0v-9h20v9z")),
    at(16, -6, 0, box(BRICK, 7, 10, 6)),
    at(11, 15, 0, logs()),
  );
}

export function school(): SVGElement {
  return group(
    at(-2, -6, 0, turned(house(TEAL, 24, 20, 13, BRICK))),
    at(
      -2,
      1,
      23,
      box(WHITE, 7, 7, 9),
      onWall(0, 3.5, 2, arch(FIRE, 3.5, 5)),
      at(0, 0, 9, box(TEAL, 10, 10, 8, 0)),
    ),
    onWall(
      15,
      13,
      0,
      line(TIMBER, 1.6, "M-6 0v-13H6V0"),
      shape(IRON, "M-5-4v-8H5v8z"),
      line(WHITE, 1, "M-2-6l2-4 2 4"),
    ),
  );
}

export function allotments(): SVGElement {
  return group(
    at(-10, -12, 0, house(TEAL, 13, 11, 9, PLANK)),
    at(11, -11, 0, box(WATER, 13, 11, 6), at(0, 0, 6, gable(WHITE, 11, 11, WATER))),
    each([2, 13], (y) =>
      at(4, y, 0, box(TIMBER, 32, 8, 2), at(0, 0, 2, crops(y > 2 ? BERRY : SHOOT))),
    ),
  );
}

export function stall(): SVGElement {
  return group(at(-1, -2, 0, booth(TEAL, 26)), at(18, 1, 0, barrel()));
}

export function surveyor(): SVGElement {
  return group(
    at(-14, -1, 0, tower(TEAL, 12, 11)),
    at(10, -17, 0, line(WHITE, 2, "M0 0v-16"), at(0, 0, 16, flag(BERRY))),
    at(
      13,
      6,
      0,
      line(TIMBER, 2, "M-7 0l7-17 7 17M0-17V3"),
      line(STRAW, 5, "M-6-19l12-4"),
      disc(IRON, 7, -23, 2, 3),
    ),
  );
}

export function market(): SVGElement {
  return group(
    at(0, -2, 0, patch(SAND, 38, 36)),
    at(-9, -11, 0, booth(TEAL, 15)),
    at(12, -11, 0, booth(FIRE, 15)),
    at(8, 12, 0, booth(TEAL, 15)),
  );
}

export function tavern(): SVGElement {
  return group(
    at(-2, -6, 0, house(TEAL, 26, 20, 15, PLANK)),
    at(-9, -6, 24, chimney(STONE, 6)),
    at(17, -4, 0, barrel()),
    at(
      14,
      13,
      0,
      line(PLASTER, 2, "M5-9h4v6H5"),
      drum(STRAW, 5, 11),
      line(WHITE, 5, "M-3-12l3-1 3 1"),
    ),
  );
}

export function fair(): SVGElement {
  return group(
    at(1, -3, 0, drum(WHITE, 21, 12), onWall(1, 12, 0, arch(IRON, 8, 10))),
    at(1, -3, 12, drum(TEAL, 24, 20, 0), shape(WHITE, "M0-20l-18 29 9 4zL9 13l9-4z")),
    at(1, -3, 32, flag(STRAW)),
  );
}

export function guild(): SVGElement {
  return group(
    at(-12, 4, 0, turret()),
    at(1, -5, 0, walls(STONE, 24, 20, 20), at(0, 0, 20, box(TEAL, 24, 20, 6, 0.7))),
    at(14, -13, 0, turret()),
    onWall(4, 5, 19, shape(BERRY, "M-4 0h8v9l-4 3-4-3z"), disc(STRAW, 0, 5, 2)),
  );
}

export function festival(): SVGElement {
  return group(
    at(1, -1, 0, drum(PLANK, 24, 3)),
    at(
      1,
      -1,
      3,
      line(TEAL, 1.6, "M0-36Q-8-14-22-4M0-36Q4-14 10 7"),
      line(BERRY, 1.6, "M0-36Q8-14 22-4M0-36Q-4-14-10 7"),
      line(WHITE, 2.6, "M0 0v-38"),
      at(0, 0, 38, flag(TEAL)),
    ),
  );
}

export function home(): SVGElement {
  return group(
    patch(SAND, 38, 38),
    at(5, -19, 0, fence(WHITE, 26)),
    turned(at(5, -19, 0, fence(WHITE, 26))),
    at(-13, -13, 0, house(TEAL, 13, 12, 10)),
  );
}

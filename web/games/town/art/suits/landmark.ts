// Landmarks: violet and pale stone.

import {
  BERRY,
  IRON,
  PLANK,
  PLASTER,
  SAND,
  STONE,
  STRAW,
  TIMBER,
  VIOLET,
  WATER,
  WHITE,
} from "../palette.ts";
import { at, disc, each, group, line, onWall, shape, turned } from "../pen.ts";
import { clock } from "../props.ts";
import { arch, box, dome, drum, gable, house, walls } from "../solids.ts";

export function windmill(): SVGElement {
  return group(
    at(4, 1, 0, drum(PLASTER, 15, 26, 10), at(0, 0, 26, drum(VIOLET, 12, 17, 0))),
    onWall(6, 11, 0, arch(TIMBER, 6, 9)),
    at(
      4,
      5,
      31,
      shape(
        PLANK,
        "M-4-4l-13-13 6-6L2-10zM4-4l13-13 6 6L10 2zM4 4l13 13-6 6L-2 10zM-4 4l-13 13-6-6L-10-2z",
      ),
      line(TIMBER, 2, "M-17-17l34 34M17-17l-34 34"),
      disc(VIOLET, 0, 0, 3),
    ),
  );
}

export function station(): SVGElement {
  return group(
    at(-1, -11, 0, house(VIOLET, 34, 14, 13)),
    onWall(-1, -3, 18, clock()),
    each([6, 12], (y) => onWall(2, y, 0, line(IRON, 1.2, "M-20 0h42"))),
    at(1, 9, 2, box(VIOLET, 8, 8, 11), at(0, 0, 11, box(IRON, 10, 10, 1))),
    onWall(7, 9, 7, line(IRON, 8, "M1 0h8")),
    at(15, 9, 10, drum(IRON, 2, 5)),
    onWall(
      0,
      13,
      2,
      each([1, 8, 15], (x) => disc(BERRY, x, 0, 2.6)),
    ),
  );
}

export function clockTower(): SVGElement {
  return group(
    at(2, 0, 0, box(STONE, 22, 22, 3)),
    at(2, 0, 3, walls(PLASTER, 14, 14, 19), at(0, 0, 19, box(PLASTER, 16, 16, 15))),
    at(2, 0, 37, box(VIOLET, 19, 19, 16, 0)),
    onWall(2, 8, 29, clock()),
    turned(onWall(0, 10, 29, clock())),
  );
}

export function bank(): SVGElement {
  return group(
    at(1, -3, 0, box(STONE, 34, 32, 3)),
    at(1, -7, 3, walls(SAND, 28, 20, 17)),
    each([-12, -4, 4, 12], (x) => at(x, 11, 3, drum(WHITE, 2, 16))),
    at(1, -3, 20, turned(gable(VIOLET, 26, 28))),
    onWall(1, 10, 25, disc(STRAW, 0, 0, 3.6)),
  );
}

export function lighthouse(): SVGElement {
  return group(
    at(2, -1, 0, disc(WATER, 0, 0, 29, 16), dome(STONE, 9), drum(STONE, 16, 4, 13)),
    at(
      2,
      -1,
      4,
      each([0, 1, 2, 3], (band) =>
        at(0, 0, band * 8, drum(band % 2 ? VIOLET : WHITE, 10 - band, 8, 9 - band)),
      ),
    ),
    at(2, -1, 36, shape("#fe89", "M0-5l27-7V2L-27-12V2z"), drum(IRON, 8, 1), drum(STRAW, 4.5, 8)),
    at(2, -1, 44, drum(VIOLET, 7, 8, 0)),
  );
}

// Landmarks: violet and pale stone.

import { BERRY, IRON, PLASTER, STONE, STRAW, TIMBER, VIOLET, WATER, WHITE } from "../palette.ts";
import { at, disc, each, group, line, onWall, shape, turned } from "../pen.ts";
import { chimney, clock, columns } from "../props.ts";
import { arch, box, dome, drum, gable, house, walls } from "../solids.ts";

export function windmill(): SVGElement {
  return group(
    at(1, -2, 0, drum(PLASTER, 14, 27, 9), at(0, 0, 27, drum(VIOLET, 11, 15, 0))),
    onWall(2, 6, 0, arch(TIMBER, 6, 9)),
    onWall(
      1,
      6,
      30,
      line(TIMBER, 1.8, "M-16-16l32 32M16-16l-32 32"),
      shape(
        WHITE,
        "M-5-5l-11-11 5-4L0-9zM5-5l11-11 4 5L9 0zM5 5l11 11-5 4L0 9zM-5 5l-11 11-4-5L-9 0z",
      ),
      disc(VIOLET, 0, 0, 2.5),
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
    at(15, 9, 10, chimney(IRON, 5)),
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
    at(1, -7, 3, walls(PLASTER, 28, 20, 17)),
    at(1, 10, 3, columns([-12, -4, 4, 12], 16)),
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

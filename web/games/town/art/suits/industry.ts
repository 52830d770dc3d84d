// Works: slate roofs and smoke.

import { svg } from "../../../../shell/dom.ts";
import { BRICK, FIRE, IRON, PLANK, SLATE, STONE, TERRACOTTA, TIMBER, WHITE } from "../palette.ts";
import { at, disc, each, group, onWall, shape, turned } from "../pen.ts";
import { chimney, logs } from "../props.ts";
import { arch, box, dome, drum, house } from "../solids.ts";

/** The dashes of a thick line make the teeth. */
function sawBlade(): SVGElement {
  return group(
    svg("circle", {
      r: 10,
      fill: WHITE,
      stroke: WHITE,
      "stroke-width": 4,
      "stroke-dasharray": 2.6,
    }),
    disc(STONE, 0, 0, 7),
    disc(IRON, 0, 0, 2),
  );
}

export function workshop(): SVGElement {
  return group(
    at(0, -5, 0, house(SLATE, 26, 18, 12)),
    at(-6, -5, 20, chimney(BRICK, 7)),
    at(12, 13, 0, drum(TIMBER, 4, 4), shape(IRON, "M-4-4l2-3-6-4H6v3L2-7l2 3z")),
  );
}

export function sawmill(): SVGElement {
  return group(
    at(-4, -8, 0, house(SLATE, 26, 16, 13, PLANK)),
    onWall(14, 3, 8, sawBlade()),
    at(13, 5, 0, box(TIMBER, 16, 5, 5)),
    at(10, 20, 0, logs()),
  );
}

export function kiln(): SVGElement {
  return group(
    at(0, -4, 0, dome(BRICK, 20)),
    at(0, -4, 14, drum(BRICK, 11, 13, 5), at(0, 0, 13, chimney(SLATE, 6))),
    onWall(4, 9, 0, arch(SLATE, 13, 14), arch(FIRE, 8, 11)),
    at(18, 6, 0, box(TERRACOTTA, 7, 9, 5)),
  );
}

export function foundry(): SVGElement {
  return group(
    at(-12, -12, 0, chimney(BRICK, 28)),
    at(0, -4, 0, turned(house(SLATE, 24, 24, 14, STONE))),
    onWall(0, 8, 0, arch(IRON, 13, 15), arch(FIRE, 9, 11)),
    at(15, 14, 0, drum(IRON, 5, 8, 7), disc(FIRE, 0, -8, 5, 2.8)),
  );
}

export function ironworks(): SVGElement {
  return group(
    each([-10, 2], (x) => at(x, -16, 0, chimney(BRICK, 31 + x / 2))),
    each([-11, 1, 13], (x) => at(x, -3, 0, turned(house(SLATE, 22, 10, 12, BRICK)))),
  );
}

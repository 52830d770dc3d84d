// What stands in for Town until the reader asks for it.

import type { Poster } from "../../embed/element.ts";
import { svg } from "../../shell/dom.ts";
import { drawIsland } from "./art/ground.ts";
import { at } from "./art/pen.ts";
import { cottages } from "./art/suits/building.ts";
import { orchard } from "./art/suits/farming.ts";
import { windmill } from "./art/suits/landmark.ts";
import { meadow } from "./art/suits/other.ts";
import { hall } from "./art/suits/public.ts";
import { bakery } from "./art/suits/trade.ts";
import { drawWorker } from "./art/worker.ts";

const WORDS = {
  en: "Play Town",
  ko: "타운 하기",
  ja: "タウンで遊ぶ",
};

/** Row by row, which is also from the back to the front. */
const PLOTS = [windmill, orchard, cottages, cottages, hall, bakery, orchard, meadow, meadow];

export const POSTER: Poster = {
  invitation: (_kind, language) => WORDS[language],

  picture: () =>
    svg(
      "svg",
      { viewBox: "-152 -56 304 214", "aria-hidden": "true" },
      drawIsland(3, 3),
      ...PLOTS.map((draw, index) => at((index % 3) * 50, Math.floor(index / 3) * 50, 0, draw())),
      at(48, 72, 0, drawWorker(0)),
      at(104, 78, 0, drawWorker(1)),
      at(66, 114, 0, drawWorker(2)),
    ),
};

// The minesweeper's sounds.

import type { Report } from "bridge/mines";
import { TUNES, type Tune } from "../../../shell/sound.ts";

const FLAG: Tune = { wave: "sine", pitches: [10], beat: 0.05 };
const CASCADE: Tune = { wave: "triangle", pitches: [-2, 2, 5], beat: 0.04 };

/** The one sound that a report is worth. */
export function tuneOf({ news, game }: Report): Tune | undefined {
  let tune: Tune | undefined;
  for (const item of news) {
    if (item.kind === "ended") return game.status === "lost" ? TUNES.lost : TUNES.won;
    if (item.kind === "refused") tune = TUNES.refused;
    if (item.kind === "answered") tune = item.answer.kind === "right" ? FLAG : TUNES.refused;
    if (item.kind === "moved" && item.opened === 0) tune = FLAG;
    if (item.kind === "moved" && item.opened > 0) tune = item.opened > 8 ? CASCADE : TUNES.moved;
  }
  return tune;
}

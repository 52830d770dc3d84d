// Territory's sounds.

import type { News, Report } from "bridge/territory";
import { TUNES, type Tune } from "../../../shell/sound.ts";
import { hasKind } from "../../../shell/tagged.ts";

const CUT: Tune = { wave: "sine", pitches: [3, 8], beat: 0.03 };
const RETREAT: Tune = { wave: "sine", pitches: [8, 3, -2], beat: 0.04 };
const WARNING: Tune = { wave: "triangle", pitches: [-6, 0, -6, 0], beat: 0.1 };
const HIT: Tune = { wave: "triangle", pitches: [-10, -16, -22], beat: 0.07 };
const STEP: Tune = { wave: "sine", pitches: [-9], beat: 0.025 };
/** A capture climbs one note of this for every 5% that it claims. */
const SCALE = [3, 5, 7, 10, 12, 15, 17, 19];

function tuneFor(item: News, { status }: Report): Tune | undefined {
  switch (item.kind) {
    case "ended":
      return status === "cleared" ? TUNES.won : TUNES.lost;
    case "captured":
      return { wave: "triangle", pitches: SCALE.slice(0, 2 + item.share / 50), beat: 0.055 };
    case "hit":
      return HIT;
    case "warned":
      return WARNING;
    case "cutBegan":
      return CUT;
    case "cancelled":
      return RETREAT;
    case "blocked":
      return TUNES.refused;
    default:
      return undefined;
  }
}

/** The one sound that a report is worth: that of the last thing to happen. */
export function tuneOf(report: Report): Tune | undefined {
  const tune = report.news.map((item) => tuneFor(item, report)).findLast(Boolean);
  return tune ?? (hasKind(report.news, "stepped") ? STEP : undefined);
}

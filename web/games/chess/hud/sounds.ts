// Chess's sounds.

import type { Report } from "bridge/chess";
import { TUNES, type Tune } from "../../../shell/sound.ts";
import { hasKind } from "../../../shell/tagged.ts";
import { ownSide, winnerOf } from "../squares.ts";

const CAPTURE: Tune = { wave: "triangle", pitches: [-2, -9], beat: 0.04 };
const CHECK: Tune = { wave: "triangle", pitches: [3, 10], beat: 0.07 };
const DRAW: Tune = { wave: "triangle", pitches: [3, 3], beat: 0.14 };

/** The one sound that a report is worth. */
export function tuneOf(report: Report): Tune | undefined {
  const { news, result } = report;
  if (hasKind(news, "solved")) return TUNES.won;
  if (hasKind(news, "ended")) {
    const winner = winnerOf(result);
    if (!winner) return DRAW;
    return winner === (ownSide(report) ?? winner) ? TUNES.won : TUNES.lost;
  }
  const moved = news.findLast((item) => item.kind === "moved");
  if (moved?.san.endsWith("+")) return CHECK;
  if (moved) return moved.captured ? CAPTURE : TUNES.moved;
  if (hasKind(news, "negotiated")) return DRAW;
  return hasKind(news, "denied") ? TUNES.refused : undefined;
}

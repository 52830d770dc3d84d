// Town's sounds.

import type { Report } from "bridge/town";
import { TUNES, type Tune } from "../../../shell/sound.ts";
import { hasKind } from "../../../shell/tagged.ts";

const BUILT: Tune = { wave: "triangle", pitches: [-9, -9, -2], beat: 0.06 };
const COINS: Tune = { wave: "sine", pitches: [19, 24], beat: 0.05 };
const ROUND: Tune = { wave: "triangle", pitches: [3, 10], beat: 0.12 };

/** The one sound that a report is worth. */
export function tuneOf({ news, you, ending }: Report): Tune | undefined {
  if (hasKind(news, "ended")) {
    return you === undefined || ending?.winners.includes(you) ? TUNES.won : TUNES.lost;
  }
  const events = news.flatMap((item) => (item.kind === "moved" ? item.log : []));
  if (hasKind(events, "roundBegan")) return ROUND;
  if (hasKind(events, "built")) return BUILT;
  if (hasKind(events, "earned", "sold")) return COINS;
  if (hasKind(events, "sent", "used")) return TUNES.moved;
  return hasKind(news, "refused") ? TUNES.refused : undefined;
}

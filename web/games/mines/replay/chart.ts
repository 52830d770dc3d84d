// The share of the board that was cleared over time, with each guess marked on the line.

import type { ListedMove } from "bridge/mines";
import { svg } from "../../../shell/dom.ts";
import type { ReplayWords } from "./words.ts";

const WIDTH = 260;
const HEIGHT = 56;
const MARGIN = 7;

export interface Chart {
  picture: SVGElement;
  showTime(millis: number): void;
}

export function chart(words: ReplayWords, moves: ListedMove[]): Chart {
  const duration = moves.at(-1)?.millis || 1;
  const xOf = (millis: number): number => MARGIN + ((WIDTH - 2 * MARGIN) * millis) / duration;
  const floor = HEIGHT - MARGIN;
  let line = `M${MARGIN} ${floor}`;
  const marks = { proven: "", forcedGuess: "", needlessGuess: "" };
  for (const { millis, review } of moves) {
    if (!review) continue;
    const x = xOf(millis).toFixed(1);
    const y = (floor - (floor - MARGIN) * review.cleared).toFixed(1);
    line += `H${x}V${y}`;
    // A dot, a diamond and a cross, as in the move list.
    if (review.verdict === "proven") marks.proven += `M${x} ${y}h.01`;
    if (review.verdict === "forcedGuess") marks.forcedGuess += `M${x} ${y}m0-5 5 5-5 5-5-5z`;
    if (review.verdict === "needlessGuess") marks.needlessGuess += `M${x} ${y}m-4-4 8 8m0-8-8 8`;
  }
  const now = svg("path", { class: "now" });
  const picture = svg(
    "svg",
    {
      class: "chart",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": words.chart,
    },
    svg("path", { class: "area", d: `${line}V${floor}z` }),
    now,
    ...Object.entries(marks).map(([verdict, d]) => svg("path", { class: verdict, d })),
  );
  return { picture, showTime: (millis) => now.setAttribute("d", `M${xOf(millis)} 0v${HEIGHT}`) };
}

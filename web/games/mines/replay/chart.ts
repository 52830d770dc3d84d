// The share of the board that was cleared over time, with each guess marked on the line.

import { svg } from "../../../shell/dom.ts";
import type { Judgement, ListedMove } from "../report.ts";
import { words } from "../words/index.ts";

const [WIDTH, HEIGHT, MARGIN] = [260, 56, 7];

export interface Chart {
  picture: SVGElement;
  showTime(millis: number): void;
}

export function chart(moves: ListedMove[], judgements: Judgement[]): Chart {
  const duration = moves.at(-1)?.millis || 1;
  const xOf = (millis: number): number => MARGIN + ((WIDTH - 2 * MARGIN) * millis) / duration;
  const floor = HEIGHT - MARGIN;
  let steps = `M${MARGIN} ${floor}`;
  const marks = { proven: "", forcedGuess: "", needlessGuess: "" };
  for (const [index, { verdict, cleared }] of judgements.entries()) {
    const x = xOf(moves[index]?.millis ?? 0).toFixed(1);
    const y = (floor - (floor - MARGIN) * cleared).toFixed(1);
    steps += `H${x}V${y}`;
    // A dot, a diamond and a cross, as in the move list.
    if (verdict === "proven") marks.proven += `M${x} ${y}h.01`;
    if (verdict === "forcedGuess") marks.forcedGuess += `M${x} ${y}m0-5 5 5-5 5-5-5z`;
    if (verdict === "needlessGuess") marks.needlessGuess += `M${x} ${y}m-4-4 8 8m0-8-8 8`;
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
    svg("path", { class: "area", d: `${steps}V${floor}z` }),
    now,
    ...Object.entries(marks).map(([verdict, d]) => svg("path", { class: verdict, d })),
  );
  return { picture, showTime: (millis) => now.setAttribute("d", `M${xOf(millis)} 0v${HEIGHT}`) };
}

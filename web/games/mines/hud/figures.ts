// A game's time, 3BV, speed and efficiency, for its result and for its review.

import type { Figures } from "bridge/mines";
import { html } from "../../../shell/dom.ts";
import type { Words } from "../words/en.ts";
import { secondsText } from "../words/format.ts";

type Row = [name: string, value: string | undefined];

export function figureRows(words: Words, millis: number, figures: Figures): Row[] {
  const { bv3, solvedBv3, bv3PerSecond, efficiency } = figures;
  return [
    [words.time, secondsText(words, millis)],
    ["3BV", solvedBv3 === bv3 ? String(bv3) : `${solvedBv3}/${bv3}`],
    ["3BV/s", bv3PerSecond?.toFixed(2)],
    [words.efficiency, efficiency === undefined ? undefined : `${Math.round(efficiency * 100)}%`],
  ];
}

/** For a `<dl>`. */
export function figurePairs(rows: Row[]): HTMLElement[] {
  return rows.map(([name, value]) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, value ?? "–")),
  );
}

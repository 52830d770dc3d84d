// The small pictures that stand for words in a card's text.

import { svg } from "../../../shell/dom.ts";
import { BERRY, PLANK, PLASTER, SLATE, STRAW, TEAL, TERRACOTTA, TIMBER, WHITE } from "./palette.ts";

export type SymbolName =
  | "card"
  | "goods"
  | "coin"
  | "star"
  | "hammer"
  | "worker"
  | "eye"
  | "hourglass"
  | "flag"
  | "hand"
  | "house"
  | "household"
  | "wage"
  | "laurel";

type Layer = [fill: string, path: string];

/** From the back to the front. art.css outlines each layer, so that pale ones show on cream. */
const SYMBOLS: Record<SymbolName, Layer[]> = {
  card: [
    [SLATE, "M3 1h10v14H3z"],
    [WHITE, "M8 4l3 4-3 4-3-4z"],
  ],
  goods: [
    [PLANK, "M1 4l7-3 7 3v8l-7 3-7-3z"],
    [TIMBER, "M8 7l7-3v8l-7 3V7L1 4z"],
  ],
  coin: [
    [STRAW, "M1 8a1 1 0 0 1 14 0A1 1 0 0 1 1 8"],
    [STRAW, "M4 8a1 1 0 0 1 8 0 1 1 0 0 1-8 0"],
  ],
  star: [[TERRACOTTA, "M8 1l2 4.5 5 .5-3.5 3.5 1 5L8 12l-4.5 2.5 1-5L1 6l5-.5z"]],
  hammer: [
    [PLANK, "M1 13l8-8 2 2-8 8z"],
    [SLATE, "M5 4l3-3 7 7-3 3z"],
  ],
  worker: [[SLATE, "M2 15l3-5-4-1q0-2 5-3a3 3 0 1 1 4 0q5 1 5 3l-4 1 3 5h-4l-2-3-2 3z"]],
  eye: [
    [WHITE, "M0 8q8-10 16 0Q8 18 0 8"],
    [TEAL, "M5 8a1 1 0 0 1 6 0 1 1 0 0 1-6 0"],
  ],
  hourglass: [
    [PLASTER, "M4 2h8q0 4-3 6 3 2 3 6H4q0-4 3-6-3-2-3-6"],
    [PLANK, "M3 1h10v2H3zM3 13l5-3 5 3v2H3z"],
  ],
  flag: [
    [PLANK, "M2 1h2v14H2z"],
    [BERRY, "M4 1l11 4-11 5z"],
  ],
  hand: [
    [SLATE, "M0 5l6-2 3 10-5 2z"],
    [PLASTER, "M5 2h6v11H5z"],
    [SLATE, "M10 3l6 2-4 10-5-2z"],
  ],
  house: [
    [PLASTER, "M3 8h10v7H3z"],
    [TERRACOTTA, "M1 8l7-7 7 7zM7 11h2v4H7z"],
  ],
  household: [
    [TEAL, "M6 5L4 1h8l-2 4c7 5 6 10-2 10S-1 10 6 5h4"],
    [STRAW, "M5 10a1 1 0 0 1 6 0 1 1 0 0 1-6 0"],
  ],
  wage: [
    [PLASTER, "M1 2h13v10H1V2l6 5 7-5"],
    [STRAW, "M7 11a1 1 0 0 1 8 0 1 1 0 0 1-8 0"],
  ],
  laurel: [
    [
      "#6b5",
      "M8 15Q2 16 1 11h2Q0 9 0 6l2 1Q1 2 6 1q0 4-2 5l2 1-1 3 2 1zq6 1 7-4h-2q3-2 3-5l-2 1q1-5-4-6 0 4 2 5l-2 1 1 3-2 1z",
    ],
  ],
};

export function symbol(name: SymbolName): SVGElement {
  return svg(
    "svg",
    { class: "symbol", viewBox: "0 0 16 16", "aria-hidden": "true" },
    ...SYMBOLS[name].map(([color, d]) => svg("path", { color, d })),
  );
}

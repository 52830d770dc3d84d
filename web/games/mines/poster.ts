// What stands in for the minesweeper until the reader asks for it.

import type { Poster } from "../../embed/element.ts";
import type { Language } from "../../shell/address.ts";
import { svg } from "../../shell/dom.ts";

const INVITATIONS: Record<Language, Record<string, string>> = {
  en: { play: "Play minesweeper", puzzle: "Solve the puzzle", figure: "Show the board" },
  ko: { play: "지뢰찾기 하기", puzzle: "퍼즐 풀기", figure: "판 보기" },
  ja: { play: "マインスイーパーで遊ぶ", puzzle: "パズルを解く", figure: "盤面を見る" },
};

const TURF = "M0 0h4v1H3v1H2v1H1v1H0zM1 0v3M2 0v2M3 0v1M0 1h3M0 2h2M0 3h1";

/** An emblem, for an embed whose board is dealt only when the reader plays. */
function island(): SVGElement {
  const path = (name: string, d: string): SVGElement => svg("path", { class: name, d });
  return svg(
    "svg",
    { viewBox: "-82 -6 164 114", "font-size": 14, "text-anchor": "middle", fill: "var(--ink)" },
    svg(
      "g",
      { transform: "matrix(20 12 -20 12 0 0)", "stroke-width": 0.04 },
      path("soil", "M0 0h4l.4.4v4h-4L0 4"),
      path("sand", "M0 0h4v4H0zM0 2h4M0 3h4M2 0v4M3 0v4"),
      path("edge", TURF),
      svg("g", { transform: "translate(-.1 -.1)" }, path("turf", TURF)),
    ),
    svg("text", { x: "-40 -20 0 20 40", y: "65 77 65 77 65" }, "11211"),
    svg("path", { d: "M17 50V34M-23 50V34", stroke: "#fff", "stroke-width": 1.6 }),
    svg("path", { d: "M18 34l11 4-11 5M-22 34l11 4-11 5", fill: "#e8483b" }),
  );
}

export const POSTER: Poster = {
  invitation(kind, language) {
    return INVITATIONS[language][kind] ?? "Isomines";
  },

  picture: (option) => (option("game") ? undefined : island()),
};

// What stands in for the game until the reader asks for it.

import { html } from "../../shell/dom.ts";
import { sketch } from "./sketch.ts";

const ISLAND = [".....10", ".....10", "...F100", "..F2100", "..11011", "..1001F", "..1001."];

const INVITATIONS: Record<string, Record<string, string>> = {
  en: { play: "Play minesweeper", puzzle: "Solve the puzzle", figure: "Show the board" },
  ko: { play: "지뢰찾기 하기", puzzle: "퍼즐 풀기", figure: "판 보기" },
  ja: { play: "マインスイーパーで遊ぶ", puzzle: "パズルを解く", figure: "盤面を見る" },
};

export function invitation(kind: string | null, language: string): string {
  const words = INVITATIONS[language.slice(0, 2)] ?? INVITATIONS.en;
  return words?.[kind ?? "play"] ?? "Isomines";
}

/** Shows a small typed board as it is, with its mines hidden, and otherwise a stock island. */
export function poster(label: string, game = ""): HTMLButtonElement {
  const rows = game
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => /^[-.*F0-8]+$/.test(line));
  const drawable =
    rows.length > 0 && rows.join("").length <= 480 && !/^\s*[-.*F\d]*o[-.*oF\d]*$/m.test(game);
  return html(
    "button",
    { type: "button" },
    sketch(drawable ? rows : ISLAND),
    html("span", {}, label),
  );
}

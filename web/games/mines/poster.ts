// What stands in for the minesweeper until the reader asks for it.

import type { Poster } from "../../embed/element.ts";
import { sketch } from "./sketch.ts";

const ISLAND = [".....10", ".....10", "...F100", "..F2100", "..11011", "..1001F", "..1001."];
const MOST_TILES = 480;
/** No wasm loads before the click, so the poster knows rows only in their plainest form. */
const PLAIN_ROW = /^[-.*F0-8]+$/;
/** An `o` is an open tile whose number only the rules can work out. */
const ROW_WITH_UNKNOWN_NUMBER = /^[-.*F\d]*o[-.*oF\d]*$/;

const INVITATIONS: Record<string, Record<string, string>> = {
  en: { play: "Play minesweeper", puzzle: "Solve the puzzle", figure: "Show the board" },
  ko: { play: "지뢰찾기 하기", puzzle: "퍼즐 풀기", figure: "판 보기" },
  ja: { play: "マインスイーパーで遊ぶ", puzzle: "パズルを解く", figure: "盤面を見る" },
};

export const POSTER: Poster = {
  invitation(kind, language) {
    const words = INVITATIONS[language.slice(0, 2)] ?? INVITATIONS.en;
    return words?.[kind] ?? "Isomines";
  },

  /** A small typed board as it is, with its mines hidden, and otherwise a stock island. */
  picture(game) {
    const lines = game.split("\n").map((line) => line.trim());
    const rows = lines.filter((line) => PLAIN_ROW.test(line));
    const isSmallBoard = rows.length > 0 && rows.join("").length <= MOST_TILES;
    const hasUnknownNumbers = lines.some((line) => ROW_WITH_UNKNOWN_NUMBER.test(line));
    return sketch(isSmallBoard && !hasUnknownNumbers ? rows : ISLAND);
  },
};

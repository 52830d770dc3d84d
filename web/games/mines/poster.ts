// What stands in for the minesweeper until the reader asks for it.

import type { Poster } from "../../embed/element.ts";
import type { Language } from "../../shell/address.ts";
import { sketch } from "./sketch.ts";

const ISLAND = [".....10", ".....10", "...F100", "..F2100", "..11011", "..1001F", "..1001."];
/** An expert board with its fields. */
const MOST_CHARACTERS = 600;
/** No wasm loads before the click, so the poster knows rows only in their plainest form. */
const PLAIN_ROW = /^(?!0?1234)[-.*F0-8]+$/;
const FIELD = /^(mines|start):/;

const INVITATIONS: Record<Language, Record<string, string>> = {
  en: { play: "Play minesweeper", puzzle: "Solve the puzzle", figure: "Show the board" },
  ko: { play: "지뢰찾기 하기", puzzle: "퍼즐 풀기", figure: "판 보기" },
  ja: { play: "マインスイーパーで遊ぶ", puzzle: "パズルを解く", figure: "盤面を見る" },
};

export const POSTER: Poster = {
  invitation(kind, language) {
    return INVITATIONS[language][kind] ?? "Isomines";
  },

  /** A small board with its mines hidden, if every line is understood, or else a stock island. */
  picture(option) {
    const game = option("game") ?? "";
    const lines = game.split(/ *\n */);
    const rows = lines.filter((line) => !FIELD.test(line));
    const isPlain = rows.every((row) => PLAIN_ROW.test(row) && row.length === rows[0]?.length);
    return sketch(rows[0] && isPlain && game.length < MOST_CHARACTERS ? rows : ISLAND);
  },
};

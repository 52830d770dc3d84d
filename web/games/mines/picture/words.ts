// A picture in words, for a screen reader and for wherever pictures are not shown.

import type { TileKey } from "bridge/mines";
import type { Language } from "../../../shell/address.ts";
import { count, sentences } from "../../../shell/words/format.ts";
import { place as placeInEn } from "../words/formats/en.ts";
import { place as placeInJa } from "../words/formats/ja.ts";
import { place as placeInKo } from "../words/formats/ko.ts";
import { type Annotation, TINTS } from "./annotations.ts";
import type { Scene } from "./board.ts";

/** Nobody could keep more in mind, so past these only the counts are given. */
const MOST_TOLD_TILES = 120;
const MOST_TOLD_PLACES = 16;

const en = {
  board: (width: number, height: number, mines: number): string =>
    `Minesweeper board, ${count(width, "column")} by ${count(height, "row")}, ${count(mines, "mine")}.`,
  afterMove: (made: number, total: number): string => `After move ${made} of ${total}.`,
  allClosed: "Every tile is closed.",
  counts: (open: number, flags: number): string =>
    `${count(open, "open tile")} and ${count(flags, "flag")}.`,
  row: (number: number): string => `Row ${number}`,
  tiles: (amount: number): string => count(amount, "tile"),
  symbols: {
    ".": "closed",
    F: "flag",
    "0": "blank",
    "-": "gap",
    X: "exploded mine",
    "*": "mine",
  } as Record<string, string>,
  place: placeInEn,
  start: "Start",
  ringed: "Ringed",
  letter: (letter: string): string => `Marked ${letter}`,
  shaded: { yellow: "Shaded yellow", blue: "Shaded blue", red: "Shaded red" },
  explanation: "Explanation",
};

const ko: typeof en = {
  board: (width, height, mines) => `지뢰찾기 판, ${width}열 ${height}행, 지뢰 ${mines}개.`,
  afterMove: (made, total) => `${total}수 중 ${made}수까지 둔 모습.`,
  allClosed: "모든 칸이 닫혀 있습니다.",
  counts: (open, flags) => `열린 칸 ${open}개, 깃발 ${flags}개.`,
  row: (number) => `${number}행`,
  tiles: (amount) => `${amount}칸`,
  symbols: { ".": "닫힘", F: "깃발", "0": "빈 칸", "-": "칸 없음", X: "터진 지뢰", "*": "지뢰" },
  place: placeInKo,
  start: "시작",
  ringed: "동그라미",
  letter: (letter) => `${letter} 표시`,
  shaded: { yellow: "노란 칠", blue: "파란 칠", red: "빨간 칠" },
  explanation: "해설",
};

const ja: typeof en = {
  board: (width, height, mines) =>
    `マインスイーパーの盤面、${width}列${height}行、地雷${mines}個。`,
  afterMove: (made, total) => `全${total}手中${made}手目の局面。`,
  allClosed: "すべてのマスが閉じています。",
  counts: (open, flags) => `開いたマス${open}個、旗${flags}本。`,
  row: (number) => `${number}行目`,
  tiles: (amount) => `${amount}マス`,
  symbols: { ".": "未開", F: "旗", "0": "空白", "-": "マスなし", X: "爆発した地雷", "*": "地雷" },
  place: placeInJa,
  start: "開始",
  ringed: "丸印",
  letter: (letter) => `${letter}の印`,
  shaded: { yellow: "黄色の塗り", blue: "青の塗り", red: "赤の塗り" },
  explanation: "解説",
};

export type PictureWords = typeof en;
export const PICTURE_WORDS: Record<Language, PictureWords> = { en, ko, ja };

/** What the author has put on one tile. */
export function signsOf(words: PictureWords, { ring, letter, tints }: Annotation): string[] {
  const shades = TINTS.filter((tint) => tints.includes(tint)).map((tint) => words.shaded[tint]);
  return [...(letter ? [words.letter(letter)] : []), ...(ring ? [words.ringed] : []), ...shades];
}

/** Each sign once, with the tiles that have it. */
export function annotationsText(words: PictureWords, annotations: Annotation[]): string {
  const tilesBySign = new Map<string, TileKey[]>();
  for (const annotation of annotations) {
    for (const sign of signsOf(words, annotation)) {
      if (!tilesBySign.has(sign)) tilesBySign.set(sign, []);
      tilesBySign.get(sign)?.push(annotation.tile);
    }
  }
  const placesText = (tiles: TileKey[]): string =>
    tiles.length > MOST_TOLD_PLACES ? words.tiles(tiles.length) : tiles.map(words.place).join("; ");
  return sentences(...[...tilesBySign].map(([sign, tiles]) => `${sign}: ${placesText(tiles)}.`));
}

function rowText(words: PictureWords, row: string, index: number): string {
  // Numbers are told one by one, so that a count cannot be taken for one.
  const runs = [...row.matchAll(/[1-8]|(.)\1*/g)].map(([run]) => {
    const name = words.symbols[run.charAt(0)] ?? run;
    return run.length > 1 ? `${name} ×${run.length}` : name;
  });
  return `${words.row(index + 1)}: ${runs.join(", ")}.`;
}

function tilesText(words: PictureWords, rows: string[]): string {
  const symbols = rows.join("");
  if (/^[-.]*$/.test(symbols)) return words.allClosed;
  if (symbols.length <= MOST_TOLD_TILES) {
    return sentences(...rows.map((row, index) => rowText(words, row, index)));
  }
  return words.counts(symbols.replace(/\D/g, "").length, symbols.replace(/[^F]/g, "").length);
}

export function sceneText(words: PictureWords, { rows, start, annotations = [] }: Scene): string {
  const startText = start && `${words.start}: ${words.place(start)}.`;
  return sentences(tilesText(words, rows), startText, annotationsText(words, annotations));
}

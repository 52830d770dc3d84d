// Why a board cannot be read or written. This file defines the type that each other language fills.

import type { BoardError, Problem, PuzzleError, TileKey } from "bridge/mines";
import type { ByKind } from "../../../../shell/tagged.ts";
import { count } from "../../../../shell/words/format.ts";

export type Problems = ByKind<Exclude<Problem, { kind: "board" }>> & { tooLarge(): string };

/** A player counts from 1, as the move list and the screen reader do. */
const place = ([x, y]: TileKey): string => `column ${x + 1}, row ${y + 1}`;

const boardErrors: ByKind<BoardError> = {
  width: ({ found }) => `The width must be 1 to 255, not ${found}.`,
  height: ({ found }) => `The height must be 1 to 255, not ${found}.`,
  tooSmall: ({ tiles }) => `The width and height must give at least 10 tiles, not ${tiles}.`,
  mineCount: ({ found, most }) =>
    `The number of mines must be 1 to ${most} on this board, not ${found}.`,
  noSafeTile: () => "A board needs at least one safe tile.",
  repeatedMine: () => "A mine is listed twice.",
  noSuchTile: ({ tile }) => `There is no tile at ${place(tile)}.`,
  notSafe: ({ tile }) => `The tile at ${place(tile)} must be safe.`,
};

const problems: Problems = {
  empty: () => "There is nothing to open: the text is empty.",
  tooLarge: () => "This is over the limit of 4 MB.",
  tooMuchWork: () => "This game undoes and redoes too much to be replayed.",
  unrecognised: () => "This is not a board, position or replay in a format that Isomines knows.",
  binaryReplay: () =>
    "This binary file is not an MBF board. If it is an AVF, RMV, MVF or EVF replay, convert it to RAWVF first.",
  tathamSeed: () =>
    "This Tatham ID holds a seed, not a layout. Make the first click in Mines, then copy the descriptive game ID.",
  newerVersion: ({ found }) => `This is format version ${found}, which needs a newer Isomines.`,
  damaged: () => "The code is cut short or changed. Copy all of it again.",
  several: () => "A second board starts here. Open one at a time.",
  missing: ({ field }) => `A “${field}:” line is missing.`,
  badValue: ({ found }) => `“${found}” is not a valid value here.`,
  badLine: ({ found }) => `“${found}” could not be understood.`,
  badCharacter: ({ found }) => `The character “${found}” is not allowed.`,
  rowLength: ({ found, expected }) => `This row has ${count(found, "tile")}, not ${expected}.`,
  rowCount: ({ found, expected }) => `The board has ${count(found, "row")}, not ${expected}.`,
  dataLength: ({ found, expected }) =>
    `The board’s data has length ${found}, but its header needs ${expected}.`,
  mineCount: ({ found, expected }) =>
    `The layout has ${count(found, "mine")}, but its header says ${expected}.`,
  wrongNumber: ({ tile, found, expected }) =>
    `The tile at ${place(tile)} shows ${found}, but touches ${count(expected, "mine")}.`,
  illegalMove: ({ number }) => `Move ${number} cannot be played.`,
  timeOrder: () => "This move is earlier than the one before it.",
};

const puzzleErrors: ByKind<PuzzleError> = {
  impossible: () => "This puzzle is impossible: no layout fits its numbers and its mine total.",
  nothingToProve: () => "This puzzle has nothing to prove: no closed tile is certain.",
  tooTangled: () => "This puzzle is too tangled to check exactly. Make it smaller.",
  unprovenFlag: ({ tile }) =>
    `This puzzle has a flag at ${place(tile)} that cannot be proved. Remove it.`,
};

export const formatWords = {
  onLine: (line: number, cause: string): string => `Line ${line}: ${cause}`,
  boardErrors,
  problems,
  puzzleErrors,
};

export type FormatWords = typeof formatWords;

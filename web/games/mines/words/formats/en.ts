// Why a board cannot be played. This file defines the type that each other language fills.

import type { BoardError, PuzzleError, TileKey } from "bridge/mines";
import type { ByKind } from "../../../../shell/tagged.ts";

/** A player counts from 1, as the move list and the screen reader do. */
export const place = ([x, y]: TileKey): string => `column ${x + 1}, row ${y + 1}`;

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

const puzzleErrors: ByKind<PuzzleError> = {
  impossible: () => "This puzzle is impossible: no layout fits its numbers and its mine total.",
  nothingToProve: () => "This puzzle has nothing to prove: no closed tile is certain.",
  tooTangled: () => "This puzzle is too tangled to check exactly. Make it smaller.",
  unprovenFlag: ({ tile }) =>
    `This puzzle has a flag at ${place(tile)} that cannot be proved. Remove it.`,
};

export const formatWords = {
  tooLarge: "This is over the limit of 4 MB.",
  unrecognised: "This is not a board, position or replay in a format that Isomines knows.",
  boardErrors,
  puzzleErrors,
};

export type FormatWords = typeof formatWords;

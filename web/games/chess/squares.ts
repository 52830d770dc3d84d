// Squares, pieces and results, as the page has to name and place them.

import type { Color, Report, Role, Square } from "bridge/chess";

export const FILES = "abcdefgh";
export const EMPTY = ".";

export const ROLES: Record<string, Role> = {
  k: "king",
  q: "queen",
  r: "rook",
  b: "bishop",
  n: "knight",
  p: "pawn",
};

/** Squares count from a1 = 0 along each rank, to h8 = 63. */
export function nameOf(square: Square): string {
  return `${FILES[square % 8]}${(square >> 3) + 1}`;
}

export function squareNamed(name: string): Square | undefined {
  return allSquares().find((square) => nameOf(square) === name.toLowerCase());
}

export function allSquares(): Square[] {
  return [...Array(64).keys()];
}

/**
 * A square's place on the screen, counted from the top left along each row. It works both ways, so
 * it also gives the square at a place.
 */
export function turned(index: number, bottom: Color): number {
  return bottom === "white" ? index ^ 56 : index ^ 7;
}

/** The column and the row. */
export function cellOf(square: Square, bottom: Color): [number, number] {
  const place = turned(square, bottom);
  return [place % 8, place >> 3];
}

/** From its letter in FEN. */
export function roleOf(letter: string): Role | undefined {
  return ROLES[letter.toLowerCase()];
}

export function colorOf(letter: string): Color {
  return letter < "a" ? "white" : "black";
}

export function opposite(color: Color): Color {
  return color === "white" ? "black" : "white";
}

/** From a result as PGN writes it. */
export function winnerOf(result?: string): Color | undefined {
  if (result === "1-0") return "white";
  return result === "0-1" ? "black" : undefined;
}

/** The reader's side, where the other is not played on this device too. */
export function ownSide({ terms, room }: Pick<Report, "terms" | "room">): Color | undefined {
  return terms.opponent === "computer" ? terms.side : room?.side;
}

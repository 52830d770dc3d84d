// A position in words. `pieces` has a letter for each square from a1 to h8.

import type { Color, Role, Square } from "bridge/chess";
import { allSquares, colorOf, nameOf, ROLES, roleOf } from "../squares.ts";

/** The few words that this needs, which a diagram has too. */
export interface PieceWords {
  roles: Record<Role, string>;
  sides: Record<Color, string>;
}

export function squareText(words: PieceWords, pieces: string, square: Square): string {
  const letter = pieces[square] ?? "";
  const role = roleOf(letter);
  return nameOf(square) + (role ? ` ${words.sides[colorOf(letter)]} ${words.roles[role]}` : "");
}

/** What stands on those squares. */
export function piecesText(words: PieceWords, pieces: string, squares: Square[]): string {
  const taken = squares.filter((square) => roleOf(pieces[square] ?? ""));
  return taken.map((square) => squareText(words, pieces, square)).join(", ");
}

/** As players dictate it: side by side, from the king down. */
export function sidesText(words: PieceWords, pieces: string): string {
  const sideText = (side: Color): string => {
    const kinds = Object.entries(ROLES).flatMap(([letter, role]) => {
      const own = side === "white" ? letter.toUpperCase() : letter;
      const squares = allSquares().filter((square) => pieces[square] === own);
      return squares.length > 0 ? `${words.roles[role]} ${squares.map(nameOf).join(" ")}` : [];
    });
    return `${words.sides[side]}: ${kinds.join(", ")}.`;
  };
  return `${sideText("white")} ${sideText("black")}`;
}

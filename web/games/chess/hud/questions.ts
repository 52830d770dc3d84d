// What a player who cannot see the board may ask, by a key or by typing.

import type { Report } from "bridge/chess";
import { allSquares, nameOf } from "../squares.ts";
import type { Words } from "../words/en.ts";
import { shownMoveText } from "../words/moves.ts";
import { piecesText, sidesText } from "../words/position.ts";
import { clockFace } from "./clocks.ts";

/** `last`, `clocks`, `pieces`, a rank, a file, or a piece's capital. Undefined for anything else. */
export function answerTo(words: Words, report: Report, question: string): string | undefined {
  const { pieces } = report.board;
  if (question === "last") return shownMoveText(words, report);
  if (question === "pieces") return sidesText(words, pieces);
  if (question === "clocks") {
    const faces = (["white", "black"] as const).map((side) => [side, clockFace(side)] as const);
    const read = faces.filter(([, face]) => face);
    return read.map(([side, face]) => `${words.sides[side]} ${face}`).join(", ") || words.noClocks;
  }
  if (!/^[1-8a-hKQRBNP]$/.test(question)) return undefined;
  const isAsked = (square: number): boolean =>
    nameOf(square).includes(question) || pieces[square]?.toUpperCase() === question;
  return piecesText(words, pieces, allSquares().filter(isAsked)) || `${question}: ${words.none}`;
}

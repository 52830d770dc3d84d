// Moves as people read and hear them.

import type { Heading, ListedMove, Report, Role } from "bridge/chess";
import { roleOf } from "../squares.ts";
import type { Words } from "./en.ts";

const SAN = /^([KQRBN]?)([a-h]?[1-8]?)(x?)([a-h][1-8])=?([QRBN]?)/;

/** PGN's glyphs that have a sign, by their numbers. */
const GLYPHS: Record<number, string> = {
  1: "!",
  2: "?",
  3: "!!",
  4: "??",
  5: "!?",
  6: "?!",
  7: " □",
  10: " =",
  13: " ∞",
  14: " +=",
  15: " =+",
  16: " ±",
  17: " ∓",
  18: " +−",
  19: " −+",
  22: " ⊙",
  23: " ⊙",
  36: " ↑",
  37: " ↑",
  40: " →",
  41: " →",
  132: " ⇄",
  133: " ⇄",
  146: " N",
};
/** Those up to this one judge the move itself. */
const LAST_JUDGING_GLYPH = 6;

/** With a review's verdict, unless the author has given one. */
export function glyphsText({ glyphs, verdict }: ListedMove): string {
  const isJudged = glyphs.some((glyph) => glyph <= LAST_JUDGING_GLYPH);
  const shown = verdict && !isJudged ? [verdict === "blunder" ? 4 : 2, ...glyphs] : glyphs;
  return shown.map((glyph) => GLYPHS[glyph] ?? "").join("");
}

export function numberText({ number, color }: ListedMove): string {
  return color === "white" ? `${number}.` : `${number}…`;
}

/** In whole words, since a screen reader makes no sense of `Nxd7+`. */
export function spokenMove(words: Words, san: string, captured?: Role): string {
  const [, letter = "", from = "", takes, to, becomes = ""] = SAN.exec(san) ?? [];
  const promotion = roleOf(becomes);
  const other = san.startsWith("O-O-O") ? words.castlesLong : words.castlesShort;
  const piece = `${words.roles[roleOf(letter) ?? "pawn"]} ${from}`.trim();
  const parts = [
    to &&
      (takes ? words.takes(piece, to, captured && words.roles[captured]) : words.goes(piece, to)),
    !to && (san === "--" ? words.passes : other),
    promotion && words.promotes(words.roles[promotion]),
    san.endsWith("+") && words.check,
    san.endsWith("#") && words.checkmate,
  ];
  return parts.filter(Boolean).join(words.comma);
}

/** The move that led to the shown position. */
export function shownMoveText(words: Words, { lastMove }: Report): string {
  return lastMove ? listedMoveText(words, lastMove) : words.atStart;
}

export function listedMoveText(words: Words, { number, color, san, glyphs }: ListedMove): string {
  const parts = [spokenMove(words, san), words.judgements[(glyphs[0] ?? 0) - 1]];
  return `${number}. ${words.played(words.sides[color], parts.filter(Boolean).join(words.comma))}`;
}

/** Without the parts that its file does not know. */
export function dateText({ date }: Heading): string | undefined {
  return date?.replaceAll(".??", "");
}

export function resultText({ result }: Heading): string | undefined {
  return result?.replaceAll("1/2", "½").replace("-", "–");
}

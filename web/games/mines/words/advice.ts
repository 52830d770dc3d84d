// A hint's structured reason, in words that point at the marks on the board.

import { type Advice, byKind, type Tile } from "../report.ts";
import { percent, placeOf } from "./format.ts";
import { words } from "./index.ts";

/** A screen reader is told this many places for each kind of mark. */
const MOST_PLACES = 8;

export function adviceText({ hint, explained }: Advice): string {
  if (!hint) return words.firstClick;
  if (!explained) return words.lookAt(hint.clues.length, isPair(hint.reason.kind), hint.usesTotal);
  const facts = {
    mine: hint.verdict === "mine",
    sign: hint.verdict === "mine" ? "!" : hint.wrongFlag ? "✕" : "✓",
    tiles: 1 + hint.also.length,
    flags: hint.knownMines.length,
    clues: hint.clues.length,
    beside: hint.region.some(([x, y]) => x === hint.tile[0] && y === hint.tile[1]),
    percent: hint.reason.kind === "guess" ? percent(hint.reason.risk) : "",
  };
  const reason = byKind(words.reasons(facts), hint.reason);
  return hint.wrongFlag ? `${reason} ${words.wrongFlag(facts.tiles)}` : reason;
}

function isPair(kind: string): boolean {
  return kind === "pairSafe" || kind === "pairMine";
}

/** The same words, then where each mark is. */
export function spokenAdvice(advice: Advice): string {
  const { hint, explained, tile } = advice;
  const clues = hint?.clues ?? [];
  const pair = isPair(hint?.reason.kind ?? "");
  const marks: [string, Tile[]][] = [
    [words.marks.ringed, pair ? clues.slice(0, 1) : clues],
    [words.marks.boxed, pair ? clues.slice(1) : []],
    [words.marks.striped, pair && explained ? (hint?.region ?? []) : []],
    [words.marks[hint?.verdict ?? "safe"], explained ? [tile, ...(hint?.also ?? [])] : []],
  ];
  const places = marks
    .filter(([, tiles]) => tiles.length > 0)
    .map(([mark, tiles]) => `${mark}: ${tiles.slice(0, MOST_PLACES).map(placeOf).join("; ")}.`);
  return [adviceText(advice), ...places].join(" ");
}

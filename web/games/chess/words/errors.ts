// Why a move was not made, and why a text did not open.

import type { Denial, Fault, OpenError, Problem, Refusal } from "bridge/chess";
import { sentences } from "../../../shell/words/format.ts";
import { nameOf } from "../squares.ts";
import type { FenError, Words } from "./en.ts";

function refusalText(words: Words, { reason, role, square }: Refusal): string {
  return words.refusals(words.roles[role], nameOf(square))[reason];
}

export function denialText(words: Words, denial: Denial): string {
  if (denial.kind === "illegal") return refusalText(words, denial.refusal);
  if (denial.kind === "wrong") return sentences(words.wrong(denial.san), denial.comment);
  return words.denials[denial.kind];
}

function problemText(words: Words, problem: Problem): string {
  if (problem.kind === "illegal") return `${words.illegal} ${refusalText(words, problem.refusal)}`;
  if (problem.kind !== "badFen") return words.problems[problem.kind];
  return `${words.badFen} ${words.fenErrors[problem.error as FenError]}`;
}

export function faultText(words: Words, { problem, game, moveNumber, turn, text }: Fault): string {
  const hasMove = text && problem.kind !== "variant";
  const move = hasMove ? `${moveNumber}${turn === "white" ? "." : "…"} ${text}` : undefined;
  return `${words.faultPlace(game, move)} ${problemText(words, problem)}`;
}

export function openErrorText(words: Words, error: OpenError): string {
  if (error.kind === "fault") return faultText(words, error.fault);
  if (error.kind === "noSuchGame") return words.noSuchGame(error.count);
  return words.openErrors[error.kind];
}

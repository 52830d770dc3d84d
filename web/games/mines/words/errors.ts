// Rust's typed errors, in the player's language.

import { type BoardError, byKind, type OpenError } from "../report.ts";
import { words } from "./index.ts";

export function boardError(error: BoardError): string {
  return byKind(words.boardErrors, error);
}

export function openError(error: OpenError): string {
  if ("puzzle" in error) return byKind(words.puzzleErrors, error.puzzle);
  const { line, problem } = error.read;
  const cause =
    problem.kind === "board" ? boardError(problem.error) : byKind(words.problems, problem);
  const why = problem.kind === "illegalMove" ? ` ${words.refusals[problem.refusal]}` : "";
  return line === undefined ? cause + why : words.onLine(line, cause + why);
}

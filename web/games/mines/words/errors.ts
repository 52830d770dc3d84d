// Rust's typed errors, in the player's language.

import type { OpenError, Problem } from "bridge/mines";
import { byKind } from "../../../shell/tagged.ts";
import type { Words } from "./en.ts";

function problemText(words: Words, problem: Problem): string {
  if (problem.kind === "board") return byKind(words.boardErrors, problem.error);
  const text = byKind<typeof problem, string>(words.problems, problem);
  return problem.kind === "illegalMove" ? `${text} ${words.refusals[problem.refusal]}` : text;
}

export function openErrorText(words: Words, error: OpenError): string {
  if ("puzzle" in error) return byKind(words.puzzleErrors, error.puzzle);
  const { line, problem } = error.read;
  const cause = problemText(words, problem);
  return line === undefined ? cause : words.onLine(line, cause);
}

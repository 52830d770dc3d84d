// Rust's typed errors, in the player's language.

import type { AddressProblem, OpenError } from "bridge/mines";
import { byKind } from "../../../shell/tagged.ts";
import type { Words } from "./en.ts";

/** What the game's own reader refuses goes to the formats chunk, which says why. */
export function openErrorText(words: Words, error: OpenError): string {
  return "puzzle" in error ? byKind(words.puzzleErrors, error.puzzle) : words.unrecognised;
}

/** `gameError` is the true cause when `#game=` is in a format that the session does not read. */
export function addressProblemText(
  words: Words,
  problem: AddressProblem,
  gameError?: string,
): string {
  switch (problem.kind) {
    case "badParameter":
      return words.badParameter(problem.parameter);
    case "badSize":
      return byKind(words.boardErrors, problem.error);
    case "badGame":
      return gameError ?? openErrorText(words, problem.error);
    default:
      return words[problem.kind];
  }
}

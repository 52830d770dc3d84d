// Rust's typed errors, in the player's language.

import type { OpenError } from "bridge/mines";
import { byKind } from "../../../shell/tagged.ts";
import type { Words } from "./en.ts";

/** What the game's own reader refuses goes to the formats chunk, which says why. */
export function openErrorText(words: Words, error: OpenError): string {
  return "puzzle" in error ? byKind(words.puzzleErrors, error.puzzle) : words.unrecognised;
}

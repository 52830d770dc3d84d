// Why a text or a file was refused, in the player's language. This comes with the formats chunk.

import type { Fault, Problem } from "bridge/mines-formats";
import { byKind } from "../../../../shell/tagged.ts";
import { inPageLanguage } from "../../../../shell/words/page-language.ts";
import type { Words } from "../en.ts";
import { DAMAGE } from "./damage.ts";
import { ON_LINE, PROBLEMS } from "./problems.ts";
import { REMEDIES } from "./remedies.ts";

export function faultText(words: Words, { error, remedy, damage }: Fault): string {
  if (damage) return byKind(inPageLanguage(DAMAGE)(damage.format.toUpperCase()), damage.flaw);
  const problem = problemText(words, error.problem);
  const cause = error.line === undefined ? problem : inPageLanguage(ON_LINE)(error.line, problem);
  return remedy ? `${cause} ${inPageLanguage(REMEDIES)[remedy]}` : cause;
}

function problemText(words: Words, problem: Problem): string {
  if (problem.kind === "board") return byKind(words.boardErrors, problem.error);
  if (problem.kind === "tooLarge" || problem.kind === "unrecognised") return words[problem.kind];
  const text = byKind<typeof problem, string>(inPageLanguage(PROBLEMS), problem);
  return problem.kind === "illegalMove" ? `${text} ${words.refusals[problem.refusal]}` : text;
}

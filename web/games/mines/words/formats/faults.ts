// Why a text or a file was refused. This comes with the formats chunk, and with the inspector.

import type { Fault, Problem } from "bridge/mines-formats";
import type { Language } from "../../../../shell/address.ts";
import { byKind } from "../../../../shell/tagged.ts";
import { pageLanguage } from "../../../../shell/words/page-language.ts";
import type { Words } from "../en.ts";
import { DAMAGE } from "./damage.ts";
import { ON_LINE, PROBLEMS } from "./problems.ts";
import { REMEDIES } from "./remedies.ts";

/** `words` are those of `language`. */
export function faultText(words: Words, fault: Fault, language = pageLanguage()): string {
  const { error, remedy, damage } = fault;
  if (damage) return byKind(DAMAGE[language](damage.format.toUpperCase()), damage.flaw);
  const problem = problemText(words, error.problem, language);
  const cause = error.line === undefined ? problem : ON_LINE[language](error.line, problem);
  return remedy ? `${cause} ${REMEDIES[language][remedy]}` : cause;
}

function problemText(words: Words, problem: Problem, language: Language): string {
  if (problem.kind === "board") return byKind(words.boardErrors, problem.error);
  if (problem.kind === "tooLarge" || problem.kind === "unrecognised") return words[problem.kind];
  const text = byKind<typeof problem, string>(PROBLEMS[language], problem);
  return problem.kind === "illegalMove" ? `${text} ${words.refusals[problem.refusal]}` : text;
}

// Why a move or a record was refused.

import type { Denial, RecordError, Refusal } from "bridge/town";
import { sentences } from "../../../shell/words/format.ts";
import type { Page } from "../page.ts";

type Wording = Pick<Page, "words" | "cards">;

export function refusalText({ words, cards }: Wording, refusal: Refusal): string {
  const { refusals } = words;
  switch (refusal.kind) {
    case "notNow":
      return refusals.notNow(words.dues[refusal.due.kind]);
    case "notThere":
    case "saleTooLarge":
      return refusals[refusal.kind](cards.name(refusal.card));
    case "tooFewCards":
    case "householdShort":
    case "tooDear":
      return refusals[refusal.kind](refusal.needed, refusal.held);
    case "wrongCount":
      return refusals.wrongCount(refusal.needed, refusal.chosen);
    case "workerLimit":
      return refusals.workerLimit(refusal.limit);
    case "saleTooSmall":
      return refusals.saleTooSmall(refusal.missing);
    default:
      return refusals[refusal.kind];
  }
}

export function denialText(page: Page, denial: Denial): string {
  if (denial.kind === "illegal") return refusalText(page, denial.refusal);
  return denial.kind === "unreadable" ? page.words.faults.unreadable : page.words[denial.kind];
}

export function recordErrorText(page: Wording, { fault, line, text }: RecordError): string {
  const { words } = page;
  return sentences(
    line > 0 ? words.atLine(line, text) : undefined,
    fault.kind === "illegal" ? refusalText(page, fault.refusal) : words.faults[fault.kind],
  );
}

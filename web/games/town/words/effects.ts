// A card's sentence, from its row.

import type { Perk, Row, Step } from "bridge/town";
import { sentences } from "../../../shell/words/format.ts";
import type { Words } from "./en.ts";

export function effectText(words: Words, row: Row, pointsPerToken: number): string {
  const stepText = (step: Step): string =>
    words.steps[step.kind]("amount" in step ? step.amount : 0, pointsPerToken);
  const perkText = ({ kind, amount }: Perk): string =>
    kind === "bonus"
      ? words.bonus(amount[0], words.counted[amount[1]])
      : words.limits[kind](amount);
  if (row.suit === "goods") return words.onlyPayment;
  return sentences(...row.steps.map(stepText), ...row.perks.map(perkText));
}

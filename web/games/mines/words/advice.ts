// A hint's structured reason, in words that point at the marks on the board.

import type { AdviceReport, ProofReport, TileKey } from "bridge/mines";
import { byKind } from "../../../shell/tagged.ts";
import { sentences } from "../../../shell/words/format.ts";
import type { Words } from "./en.ts";
import { placeText } from "./format.ts";

export function adviceText(words: Words, advice: AdviceReport): string {
  const { proof, step } = advice;
  if (!proof) return words.firstClick;
  if (step) return `${step.number}/${step.count} · ${byKind(words.inferences, step.inference)}`;
  const named = proof.pattern;
  return sentences(
    named && words.pattern(words.patterns[named.pattern] ?? named.pattern, named.reduced),
    proof.buildsOnAnswers ? words.leaveOutProved : undefined,
    reasonText(words, advice, proof),
  );
}

function reasonText(words: Words, advice: AdviceReport, proof: ProofReport): string {
  const { verdict, nextStep, mistake } = advice;
  if (nextStep === "explain") return words.lookAt(proof.clues, proof.isPair, proof.usesTotal);
  const mine = verdict === "mine";
  const safeSign = proof.wrongFlag ? "✕" : "✓";
  const facts = { ...proof, mine, sign: mine ? "!" : safeSign, percent: `${proof.percent}%` };
  const reason = byKind(words.reasons(facts), proof.reason);
  // A mistake's own sentence names its flag.
  return proof.wrongFlag && !mistake?.wrongFlag
    ? `${reason} ${words.wrongFlag(proof.tiles)}`
    : reason;
}

/** The same words, then where each mark is. */
export function spokenAdvice(words: Words, advice: AdviceReport): string {
  function places(mark: string, tiles: TileKey[]): string | undefined {
    if (tiles.length === 0) return undefined;
    return `${mark}: ${tiles.map((tile) => placeText(words, tile)).join("; ")}.`;
  }

  return sentences(
    adviceText(words, advice),
    places(words.marks.ringed, advice.ringed),
    places(words.marks.boxed, advice.boxed),
    places(words.marks.striped, advice.striped),
    places(words.marks.supposed, advice.step?.tiles ?? []),
    places(words.marks[advice.verdict], advice.decided),
  );
}

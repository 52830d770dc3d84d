// The best score of each contest: a stage, a day or a typed arena, at one pace.

import type { Store } from "../../shell/storage/store.ts";

export interface Best {
  score: number;
  /** Whether any run has cleared it. */
  isCleared: boolean;
}

export type Scores = Record<string, Best>;

export interface Bests {
  all(): Scores;
  /** Keeps the better of each. */
  merge(scores: Scores): void;
}

export function areScores(scores: Scores): boolean {
  const isBest = ({ score, isCleared }: Best): boolean =>
    Number.isSafeInteger(score) && typeof isCleared === "boolean";
  return scores.constructor === Object && Object.values(scores).every(isBest);
}

export function openBests(store: Store): Bests {
  const slot = store.slot<{ scores: Scores }>("territory:bests", {
    version: 1,
    isValid: ({ scores }) => areScores(scores),
  });
  return {
    all: () => slot.read()?.scores ?? {},
    merge(others) {
      const stored = slot.read();
      const scores = new Map(Object.entries(stored?.scores ?? {}));
      for (const [contest, other] of Object.entries(others)) {
        const ours = scores.get(contest) ?? other;
        scores.set(contest, {
          score: Math.max(ours.score, other.score),
          isCleared: ours.isCleared || other.isCleared,
        });
      }
      slot.write({ ...stored, scores: Object.fromEntries(scores) });
    },
  };
}

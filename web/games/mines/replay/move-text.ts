// A replay's moves and their verdicts, in words and signs.

import type { ListedMove, MoveReview, MoveVerdict } from "bridge/mines";
import type { ReplayWords } from "./words.ts";

/** The other verdicts are for moves that risk nothing, and get no sign. */
export const SIGNS = { proven: "•", forcedGuess: "◆", needlessGuess: "✕" };

export function hasSign(verdict: MoveVerdict): verdict is keyof typeof SIGNS {
  return verdict in SIGNS;
}

export function verdictText(words: ReplayWords, { verdict, percent, exact }: MoveReview): string {
  if (verdict !== "forcedGuess" && verdict !== "needlessGuess") return words.verdicts.proven;
  if (percent === 100) return words.certainMine;
  const risk = exact ? `${percent}%` : `≈${percent}%`;
  return `${words.verdicts[verdict]}, ${words.risk(risk)}`;
}

export function moveText(words: ReplayWords, { action, tile }: ListedMove): string {
  if (!tile) return words.actions[action];
  const [x, y] = tile;
  return `${words.actions[action]} ${x + 1},${y + 1}`;
}

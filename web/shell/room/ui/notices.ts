// The alerts that a room causes. Each is shown once, and goes when it is no longer so.

import type { RoomWords } from "../words/en.ts";
import type { View, VisitPage } from "./view.ts";

export function createNotices(
  { alerts, words: shellWords, reload }: VisitPage,
  words: RoomWords,
  signal: AbortSignal,
): { show(view: View): void } {
  const shown = new Map<string, () => void>();
  let blocked: string | undefined;

  function showOnly(messages: string[]): void {
    for (const [message, dismiss] of shown) {
      if (messages.includes(message)) continue;
      shown.delete(message);
      dismiss();
    }
    for (const message of messages.filter((text) => !shown.has(text))) {
      const offer =
        message === words.unplayable.newer ? { label: shellWords.reload, take: reload } : undefined;
      shown.set(message, alerts.warn(message, offer));
    }
  }

  addEventListener(
    "securitypolicyviolation",
    ({ blockedURI, disposition }) => {
      if (blockedURI.startsWith("ws") && disposition === "enforce") blocked = blockedURI;
    },
    { signal },
  );
  signal.addEventListener("abort", () => showOnly([]));

  return {
    show(view) {
      const { names, forker, game, own, phase } = view;
      const messages = [
        (phase === "newer" || game.unplayable === "newer") && words.unplayable.newer,
        forker !== undefined && words.forked(names[forker] ?? ""),
        game.drifted !== undefined && words.drifted(names[game.drifted] ?? ""),
        phase === "playing" && view.isElsewhere && words.elsewhere,
        view.isSpent && words.spent,
        phase === "playing" &&
          view.isInvited &&
          own === undefined &&
          view.freeSeats === 0 &&
          words.full,
        !view.isOnline && blocked !== undefined && words.blocked(blocked),
      ];
      showOnly(messages.filter((message) => message !== false));
    },
  };
}

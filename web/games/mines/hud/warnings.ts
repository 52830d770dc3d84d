// The alerts that the session causes.

import type { AddressProblem, GameReport } from "bridge/mines";
import { hasKind } from "../../../shell/tagged.ts";
import { hasDialog } from "../../../shell/ui/dialog-watch.ts";
import type { Page, Show } from "../page.ts";
import { addressProblemText } from "../words/errors.ts";

export function createWarnings(page: Page, gameError?: string): Show {
  const { words, alerts, command } = page;
  /** These are about what is on the board, and go with it. */
  let dismissals: (() => void)[] = [];
  let dismissGaveUp: (() => void) | undefined;

  function showProblem(problem: AddressProblem, { offers }: GameReport): void {
    const text = addressProblemText(words, problem, gameError);
    if (problem.kind === "otherGame") {
      const take = (): void => page.takeWay("addressBoard");
      const isOffered = offers.suggestedWay === "addressBoard";
      const offer = isOffered ? undefined : { label: words.ways.addressBoard, take };
      dismissals.push(alerts.tell(text, offer));
    } else if (problem.kind === "newDay") {
      dismissals.push(alerts.tell(text));
    } else if (problem.kind === "gameLeft") {
      // From My games on this page, it is what the player has just asked for.
      if (!hasDialog()) dismissals.push(alerts.tell(text));
    } else {
      const lead = problem.kind === "badGame" ? `${words.cannotShow} ` : "";
      alerts.warn(lead + text, { label: words.playDefault });
    }
  }

  return ({ game, news, problems }) => {
    if (hasKind(news, "began")) {
      for (const dismiss of dismissals) dismiss();
      dismissals = game.impossible ? [alerts.warn(words.impossible)] : [];
    }
    for (const problem of problems) showProblem(problem, game);
    if (hasKind(news, "began", "moved")) dismissGaveUp?.();
    if (hasKind(news, "gaveUp")) {
      const way = game.logic === "any" ? "playClassic" : "playAnyLogic";
      const text = game.logic === "any" ? words.gaveUp : words.gaveUpOnLogic;
      dismissGaveUp = alerts.warn(text, { label: words[way], take: () => command(way) });
    }
  };
}

// The alerts that the session causes.

import type { OpenError } from "bridge/mines";
import { hasKind } from "../../../shell/tagged.ts";
import type { Page, Show } from "../page.ts";
import { addressProblemText } from "../words/errors.ts";

/** `gameError` is the true cause when `#game=` is in a format that the session does not read. */
export function createWarnings({ words, alerts, command }: Page, gameError?: OpenError): Show {
  let dismissGaveUp: (() => void) | undefined;
  return ({ news, problems }) => {
    for (const problem of problems) {
      const cause =
        problem.kind === "badGame" && gameError ? { ...problem, error: gameError } : problem;
      alerts.warn(addressProblemText(words, cause), { label: words.playDefault });
    }
    if (hasKind(news, "began", "moved")) dismissGaveUp?.();
    if (hasKind(news, "gaveUp")) {
      const take = (): void => command("playClassic");
      dismissGaveUp = alerts.warn(words.gaveUp, { label: words.playClassic, take });
    }
  };
}

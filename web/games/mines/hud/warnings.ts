// The alerts that the session causes.

import type { AddressProblem } from "bridge/mines";
import { byKind, hasKind } from "../../../shell/tagged.ts";
import type { Page, Show } from "../page.ts";
import type { Words } from "../words/en.ts";
import { openErrorText } from "../words/errors.ts";

function addressProblemText(words: Words, problem: AddressProblem, gameError?: string): string {
  switch (problem.kind) {
    case "badParameter":
      return words.badParameter(problem.parameter);
    case "badSize":
      return byKind(words.boardErrors, problem.error);
    case "badGame":
      return `#game: ${gameError ?? openErrorText(words, problem.error)}`;
    case "needsGame":
      return words.needsGame;
  }
}

/** `gameError` is the true cause when `#game=` is in a format that the session does not read. */
export function createWarnings({ words, alerts, command }: Page, gameError?: string): Show {
  let dismissGaveUp: (() => void) | undefined;
  return ({ news, problems }) => {
    for (const problem of problems) {
      alerts.warn(addressProblemText(words, problem, gameError), { label: words.playDefault });
    }
    if (hasKind(news, "began", "moved")) dismissGaveUp?.();
    if (hasKind(news, "gaveUp")) {
      const take = (): void => command("playClassic");
      dismissGaveUp = alerts.warn(words.gaveUp, { label: words.playClassic, take });
    }
  };
}

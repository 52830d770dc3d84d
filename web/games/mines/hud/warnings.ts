// The alerts that the session causes.

import { hasKind } from "../../../shell/tagged.ts";
import type { Page, Show } from "../page.ts";
import { addressProblemText } from "../words/errors.ts";

export function createWarnings({ words, alerts, command }: Page): Show {
  let dismissGaveUp: (() => void) | undefined;
  return ({ news, problems }) => {
    for (const problem of problems) {
      alerts.warn(addressProblemText(words, problem), { label: words.playDefault });
    }
    if (hasKind(news, "began", "moved")) dismissGaveUp?.();
    if (hasKind(news, "gaveUp")) {
      const take = (): void => command("playClassic");
      dismissGaveUp = alerts.warn(words.gaveUp, { label: words.playClassic, take });
    }
  };
}

// The alerts that the session causes.

import { hasDialog } from "../../../shell/ui/dialog-watch.ts";
import type { Page, Show } from "../page.ts";
import { recordErrorText } from "../words/errors.ts";

export function createWarnings(page: Page): Show {
  const { words, alerts } = page;
  /** These are about what is on the table, and go with it. */
  const dismissals: (() => void)[] = [];
  const playDefault = { label: words.playDefault };
  const goBack = { label: words.addressGame, take: () => page.command("addressGame") };

  return ({ news }) => {
    for (const item of news) {
      switch (item.kind) {
        case "began":
          for (const dismiss of dismissals.splice(0)) dismiss();
          break;
        case "badParameter":
          alerts.warn(words.badParameter(item.parameter), playDefault);
          break;
        case "badGame":
          alerts.warn(`${words.cannotShow} ${recordErrorText(page, item.error)}`, playDefault);
          break;
        case "otherGame":
          dismissals.push(alerts.tell(words.otherGame, goBack));
          break;
        case "rewritten":
          dismissals.push(alerts.tell(words.rewritten));
          break;
        case "gameLeft":
          // From My games on this page, it is what the player has just asked for.
          if (!hasDialog()) dismissals.push(alerts.tell(words.gameLeft));
          break;
      }
    }
  };
}

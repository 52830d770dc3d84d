// The alerts that the session causes.

import { hasKind } from "../../../shell/tagged.ts";
import { hasDialog } from "../../../shell/ui/dialog-watch.ts";
import type { Page, Show } from "../page.ts";
import { openErrorText } from "../words/errors.ts";

export function createWarnings({ words, alerts, command }: Page): Show {
  /** These are about what is on the board, and go with it. */
  let dismissals: (() => void)[] = [];

  return ({ news }) => {
    // Those that come with this report stay, though a save may be resumed after them.
    if (hasKind(news, "began")) {
      for (const dismiss of dismissals) dismiss();
      dismissals = [];
    }
    for (const item of news) {
      if (item.kind === "badParameter") {
        alerts.warn(words.badParameter(item.parameter), { label: words.playDefault });
      } else if (item.kind === "badGame") {
        const text = `${words.cannotShow} ${openErrorText(words, item.error)}`;
        dismissals.push(alerts.warn(text, { label: words.playDefault }));
      } else if (item.kind === "otherGame") {
        const take = (): void => command("addressGame");
        dismissals.push(alerts.tell(words.otherGame, { label: words.addressGame, take }));
      } else if (item.kind === "gameLeft" && !hasDialog()) {
        // From My games on this page, it is what the player has just asked for.
        dismissals.push(alerts.tell(words.gameLeft));
      }
    }
  };
}

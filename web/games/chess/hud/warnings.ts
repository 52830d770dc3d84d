// The alerts that the session causes.

import type { Fault } from "bridge/chess";
import { hasDialog } from "../../../shell/ui/dialog-watch.ts";
import type { Page, Show } from "../page.ts";
import { faultText, openErrorText } from "../words/errors.ts";

export function createWarnings(page: Page): Show {
  const { words, alerts, rust, run } = page;
  /** These are about what is on the board, and go with it. */
  let dismissals: (() => void)[] = [];

  function warnOfFault(fault: Fault, shownGame = 1): void {
    const take = (): void => run(() => rust.chooseGame(fault.game));
    const offer = fault.game === shownGame ? undefined : { label: words.showIt, take };
    dismissals.push(alerts.warn(faultText(words, fault), offer));
  }

  return ({ news, place }) => {
    for (const item of news) {
      if (item.kind === "began") {
        for (const dismiss of dismissals) dismiss();
        dismissals = [];
      } else if (item.kind === "badParameter") {
        alerts.warn(words.badParameter(item.parameter), { label: words.playDefault });
      } else if (item.kind === "badGame") {
        const offer = place ? undefined : { label: words.playDefault };
        dismissals.push(
          alerts.warn(`${words.cannotShow} ${openErrorText(words, item.error)}`, offer),
        );
      } else if (item.kind === "faulty") {
        warnOfFault(item.fault, place?.[0]);
      } else if (item.kind === "otherGame") {
        const take = (): void => page.command("addressGame");
        dismissals.push(alerts.tell(words.otherGame, { label: words.addressGame, take }));
      } else if (item.kind === "gameLeft" && !hasDialog()) {
        // From My games on this page, it is what the player has just asked for.
        dismissals.push(alerts.tell(words.gameLeft));
      }
    }
  };
}

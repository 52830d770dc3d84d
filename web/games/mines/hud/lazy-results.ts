// What the results' chunk adds to a game: a challenge's race, and the streak after a daily board.

import { hasKind } from "../../../shell/tagged.ts";
import type { Page, Results, Show } from "../page.ts";
import type { EndPanel } from "./end-panel.ts";

export function createLazyResults(page: Page, endPanel: EndPanel, hasChallenge: boolean): Show {
  let showRace: Show | undefined;
  let endings = 0;

  function beginRace({ followRace }: Results): void {
    showRace ??= followRace(page, endPanel.amend);
  }

  function beginLate(module: Results): void {
    beginRace(module);
    showRace?.(page.latest());
  }

  /** The result stands without it, so a failed download is not worth an alert. */
  async function remarkOnDaily(ending: number): Promise<void> {
    const remarks = await (await page.results.load())?.dailyRemarks(page);
    if (remarks && ending === endings) endPanel.amend(remarks);
  }

  if (hasChallenge) {
    const module = page.results.loaded();
    if (module) beginRace(module);
    else page.onDemand.offerRetry(page.results, beginLate);
  }
  return (report) => {
    const { game, news } = report;
    showRace?.(report);
    if (!hasKind(news, "began", "ended")) return;
    endings += 1;
    if (game.daily && game.status === "won") void remarkOnDaily(endings);
  };
}

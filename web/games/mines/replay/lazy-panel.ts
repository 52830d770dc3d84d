// Stands in for the replay panel, and fetches it when the first replay comes.

import type { Chunk } from "../../../shell/chunk.ts";
import { hasKind } from "../../../shell/tagged.ts";
import type { Page } from "../page.ts";
import type * as panelModule from "./panel.ts";

export interface LazyPanel extends panelModule.ReplayPanel {
  /** Resolves once a panel that is on its way has come, or has failed to. */
  arrival(): Promise<void> | undefined;
}

export function createLazyPanel(page: Page, chunk: Chunk<typeof panelModule>): LazyPanel {
  let panel: panelModule.ReplayPanel | undefined;
  let arrival: Promise<void> | undefined;

  function build({ buildReplayPanel }: typeof panelModule): void {
    panel ??= buildReplayPanel(page);
    panel.show(page.latest());
  }

  async function fetchAndBuild(): Promise<void> {
    const module = chunk.loaded() ?? (await page.onDemand.load(chunk));
    if (module) build(module);
    else page.onDemand.offerRetry(chunk, build);
  }

  return {
    show(report) {
      const isNewReplay = report.game.activity === "replay" && hasKind(report.news, "began");
      if (panel) panel.show(report);
      else if (isNewReplay) arrival = fetchAndBuild();
    },
    keyAction: (name) => panel?.keyAction(name),
    arrival: () => arrival,
  };
}

// Stands in for the replay panel, and fetches it when the first replay comes.

import type { Chunk } from "../../../shell/chunk.ts";
import { byId, html } from "../../../shell/dom.ts";
import { hasKind } from "../../../shell/tagged.ts";
import { button } from "../../../shell/ui/controls.ts";
import type { Page } from "../page.ts";
import type * as panelModule from "./panel.ts";

export interface LazyPanel extends panelModule.ReplayPanel {
  /** Resolves once a panel that is on its way has come, or has failed to. */
  arrival(): Promise<void> | undefined;
}

export function createLazyPanel(page: Page, chunk: Chunk<typeof panelModule>): LazyPanel {
  const { onDemand } = page;
  let panel: panelModule.ReplayPanel | undefined;
  let arrival: Promise<void> | undefined;

  // Not an alert, which could be closed and leave the replay with no controls at all.
  const retry = onDemand.retryButton(chunk, showWhatCame);
  const failure = [
    html("p", { role: "alert" }, onDemand.words.failed),
    button(retry.label, retry.take, "primary"),
  ];
  const standIn = html("section", { class: "stand-in" });

  function showWhatCame(): void {
    const module = chunk.loaded();
    if (module) {
      if (standIn.contains(document.activeElement)) page.board.focus({ preventScroll: true });
      standIn.remove();
      panel ??= module.buildReplayPanel(page);
      panel.show(page.latest());
    } else if (!standIn.querySelector("button")) {
      standIn.replaceChildren(...failure);
    }
  }

  return {
    show(report) {
      if (panel) {
        panel.show(report);
      } else if (report.game.activity !== "replay") {
        standIn.remove();
      } else if (chunk.loaded()) {
        showWhatCame();
      } else if (hasKind(report.news, "began")) {
        standIn.replaceChildren(html("p", {}, page.words.loading));
        byId("panel").append(standIn);
        arrival = onDemand.load(chunk).then(showWhatCame);
      }
    },
    keyAction: (name) => panel?.keyAction(name),
    arrival: () => arrival,
  };
}

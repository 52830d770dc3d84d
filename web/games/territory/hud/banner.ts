// What lies over the island while nothing moves: that it is paused, or how the run ended.

import { byId, html } from "../../../shell/dom.ts";
import type { Page, Show } from "../page.ts";
import { bestText, endingText, isOver, isPaused, pointsText } from "../words/situation.ts";

export function buildBanner(page: Page): Show {
  const { words } = page;
  const heading = html("b");
  const points = html("span");
  const best = html("small");
  const banner = html("div", { class: "banner" }, heading, points, best);
  byId("stage").append(banner);

  return (report) => {
    // A replay's ending is in its caption.
    const hasEnded = isOver(report) && !report.replay;
    banner.hidden = !hasEnded && !isPaused(report);
    banner.classList.toggle("paused", !hasEnded);
    points.hidden = !hasEnded;
    best.hidden = !hasEnded;
    heading.textContent = hasEnded ? endingText(words, report) : words.paused;
    if (!hasEnded) return;
    points.textContent = words.points(pointsText(report.score));
    best.textContent = bestText(page, report);
  };
}

// What lies over the island while nothing moves: that it is paused, or how the run ended.

import { byId, html } from "../../../shell/dom.ts";
import type { Page, Show } from "../page.ts";
import { bestText, endingText, isPaused, pointsText } from "../words/situation.ts";

export function buildBanner({ words, bests }: Page): Show {
  const heading = html("b");
  const points = html("span");
  const best = html("small");
  const banner = html("div", { class: "banner" }, heading, points, best);
  byId("stage").append(banner);

  return (report) => {
    const { status, replay } = report;
    const isOver = status === "cleared" || status === "lost";
    banner.hidden = !isPaused(report) && (!isOver || replay !== undefined);
    banner.classList.toggle("paused", !isOver);
    points.hidden = !isOver;
    best.hidden = !isOver;
    heading.textContent = isOver ? endingText(words, report) : words.paused;
    if (!isOver) return;
    points.textContent = words.points(pointsText(report.score));
    best.textContent = bestText(words, report, bests);
  };
}

// The claimed share, which counts up against its goal.

import { byId, html, setChildren } from "../../../shell/dom.ts";
import { hasKind } from "../../../shell/tagged.ts";
import type { Page, Show } from "../page.ts";
import { percent } from "../words/situation.ts";

/** As long as the turf's sweep. */
const COUNT_MILLIS = 600;

export function buildMeter({ words, look }: Page): Show {
  const share = html("span", { class: "share", "aria-hidden": "true" });
  const track = html("div", { class: "track", role: "meter", "aria-label": words.claimed });
  const goal = html("span", { class: "goal" });
  setChildren(byId("meter"), share, track, goal);
  let shown = 0;
  let target = 0;
  let frame = 0;

  function draw(thousandths: number): void {
    shown = thousandths;
    share.textContent = `${percent(shown)}%`;
    track.style.setProperty("--share", String(shown / 1000));
  }

  function countUp(from: number, since: number): void {
    const progress = Math.min((performance.now() - since) / COUNT_MILLIS, 1);
    draw(from + (target - from) * progress);
    if (progress < 1) frame = requestAnimationFrame(() => countUp(from, since));
  }

  draw(0);
  return (report) => {
    goal.textContent = words.goal(percent(report.goal));
    track.style.setProperty("--goal", String(report.goal / 1000));
    track.setAttribute("aria-valuenow", String(percent(report.share)));
    if (report.share === target && !hasKind(report.news, "paused")) return;
    target = report.share;
    cancelAnimationFrame(frame);
    if (hasKind(report.news, "captured") && !look.prefersStill()) countUp(shown, performance.now());
    else draw(target);
  };
}

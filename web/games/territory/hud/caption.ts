// One or two sentences under the island: what to do, what is new here, or what has just happened.

import type { Report } from "bridge/territory";
import { html } from "../../../shell/dom.ts";
import { hasKind } from "../../../shell/tagged.ts";
import { sentences } from "../../../shell/words/format.ts";
import type { Page, Show } from "../page.ts";
import { endingText, eventText, percent, pointsText } from "../words/situation.ts";

/** What there is to say before anything has happened. */
export function introduction({ words }: Page, { title }: Report): string {
  const isTouch = matchMedia("(pointer: coarse)").matches;
  const isOwn = title.day === undefined && !title.isTyped;
  const about = isOwn
    ? words.stageNews[title.stage - 1]
    : title.isTyped
      ? words.aim
      : words.aboutDaily;
  return sentences(about, isTouch ? words.startByTouch : words.startByKeys);
}

export function createCaption(page: Page): [HTMLElement, Show] {
  const { words } = page;
  const text = html("p");
  /** The last capture or hit, until the next cut begins. */
  let lastEvent: string | undefined;

  function captionOf(report: Report): string {
    const { status, replay, lesson, geometry, goal } = report;
    if (replay) {
      const isOver = status === "cleared" || status === "lost";
      const result = isOver
        ? words.replayResult(endingText(words, report), pointsText(report.score))
        : lastEvent;
      return sentences(report.title.isStepped ? words.replayOfSteps : words.replay, result);
    }
    if (status === "ready") return introduction(page, report);
    if (geometry) return words.geometry(geometry);
    if (status === "lost")
      return sentences(lastEvent, words.fellShort(percent(report.share), percent(goal)));
    if (status === "cleared") {
      const isLast = report.title.stage === words.stageNames.length && !report.title.isTyped;
      return sentences(lastEvent, isLast ? words.lastCleared : words.livesBonus);
    }
    const advice = lesson ? words.lessons[lesson] : undefined;
    return sentences(lastEvent, advice) || words.reminder(percent(goal));
  }

  const show: Show = (report) => {
    if (hasKind(report.news, "began", "cutBegan")) lastEvent = undefined;
    for (const item of report.news) lastEvent = eventText(words, item) ?? lastEvent;
    text.textContent = captionOf(report);
  };
  return [html("div", { class: "caption" }, text), show];
}

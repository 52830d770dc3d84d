// One or two sentences under the island: what to do, what is new here, or what has just happened.

import type { Report, Title } from "bridge/territory";
import { html } from "../../../shell/dom.ts";
import { hasKind } from "../../../shell/tagged.ts";
import { sentences } from "../../../shell/words/format.ts";
import type { Page, Show } from "../page.ts";
import type { Words } from "../words/en.ts";
import {
  endingText,
  eventText,
  isOver,
  isPaused,
  percent,
  pointsText,
} from "../words/situation.ts";

function isTouch(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}

function aboutStage(words: Words, { stage, day, isTyped }: Title): string {
  if (day !== undefined) return words.aboutDaily;
  if (isTyped || stage === 1) return words.aim;
  return words.whatIsNew(words.stageNews[stage - 2] ?? "");
}

/** What there is to say before anything has happened. */
export function introduction({ words }: Page, { title, pace }: Report): string {
  const inRealTime = isTouch() ? words.startByTouch : words.startByKeys;
  return sentences(aboutStage(words, title), pace === "step" ? words.startBySteps : inRealTime);
}

export function replayText(words: Words, report: Report): string {
  const { title, score } = report;
  const result = isOver(report)
    ? words.replayResult(endingText(words, report), pointsText(score))
    : undefined;
  return sentences(title.isStepped ? words.replayOfSteps : words.replay, result);
}

export function createCaption(page: Page): [HTMLElement, Show] {
  const { words } = page;
  const text = html("p");
  /** The last capture or hit, until the next cut begins. */
  let lastEvent: string | undefined;

  function captionOf(report: Report): string {
    const { status, replay, lesson, geometry, goal } = report;
    if (replay)
      return sentences(replayText(words, report), status === "playing" ? lastEvent : undefined);
    if (status === "ready") return introduction(page, report);
    if (isPaused(report)) return isTouch() ? words.resumeByTouch : words.resumeByKeys;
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

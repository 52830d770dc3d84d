// How things stand, for the caption, the banner, the narrator and My games alike.

import type { News, Report, Title } from "bridge/territory";
import { sentences } from "../../../shell/words/format.ts";
import type { Page } from "../page.ts";
import type { Words } from "./en.ts";

const MILLIS_IN_A_DAY = 86_400_000;

/** Rounded down, so that it never shows a goal that has not been reached. */
export function percent(thousandths: number): number {
  return Math.floor(thousandths / 10);
}

/** All three languages group digits alike. */
export function pointsText(points: number): string {
  return String(points).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function nameOf(words: Words, { stage, day, isTyped }: Title): string {
  if (isTyped) return words.typedArena;
  if (day === undefined) return `${stage} · ${words.stageNames[stage - 1]}`;
  const options = { month: "short", day: "numeric", timeZone: "UTC" } as const;
  const date = new Date(day * MILLIS_IN_A_DAY).toLocaleDateString(
    document.documentElement.lang,
    options,
  );
  return `${words.daily} · ${date}`;
}

export function endingText(words: Words, { status, lives }: Report): string {
  if (status === "cleared") return words.cleared;
  return lives > 0 ? words.outOfTime : words.outOfLives;
}

/** For a run that has ended, and so is among the best scores already. */
export function bestText({ words, rust, bests }: Page, { score }: Report): string {
  const best = bests.all()[rust.contest()]?.score ?? 0;
  if (best === 0) return "";
  return score >= best ? words.yourBest : words.best(pointsText(best));
}

/** Undefined for all but a capture or a hit. */
export function eventText(words: Words, item: News): string | undefined {
  if (item.kind === "hit") return words.hits[item.by];
  if (item.kind !== "captured") return undefined;
  const { share, points, isDaring, trapped, gifts } = item;
  return sentences(
    words.captured(share / 10, pointsText(points)),
    isDaring ? words.daring : undefined,
    trapped > 0 ? words.trapped(trapped) : undefined,
    ...new Set(gifts.map((kind) => words.giftsTaken[kind])),
  );
}

export function isOver({ status }: Report): boolean {
  return status === "cleared" || status === "lost";
}

/** Step by step, a run waits all the time, and that is no news. */
export function isPaused({ status, isGoing, pace, replay }: Report): boolean {
  return status === "playing" && !isGoing && pace === "live" && !replay;
}

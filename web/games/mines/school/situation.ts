// How a run stands, in words.

import type { DrillReport, RunReport, RushReport } from "bridge/mines-school";
import { clockText, sentences } from "../../../shell/words/format.ts";
import { fromNow } from "./when.ts";
import type { SchoolWords } from "./words/en.ts";

export interface Situation {
  title: string;
  status: string[];
  note: string;
  isLesson?: boolean;
  /** The label of the button that goes on. */
  action: string;
  isPrimary: boolean;
}

export function situationOf(words: SchoolWords, run: RunReport): Situation {
  const { track, number, total, topic, isSolved, isLast } = run;
  const next = isLast ? words.done : words.next;
  const way = { action: isSolved ? next : words.skip, isPrimary: isSolved };
  const { name, lesson } = words.topics[topic];
  const place = total === undefined ? words.solvedCount(run.clean) : words.place(number, total);

  if (run.rush) return rushSituation(words, run, run.rush);
  if (run.drill) {
    return { ...way, title: words.drills, status: [place], note: drillNote(words, run, run.drill) };
  }
  // A lesson, or practice of its topic.
  if (track !== "puzzles") {
    const action = run.nextLesson ? words.nextLesson : way.action;
    return { ...way, action, title: name, status: [place], note: lesson, isLesson: true };
  }

  const change = run.ratingChange;
  const signed = change === undefined ? "" : ` (${change < 0 ? "−" : "+"}${Math.abs(change)})`;
  return {
    ...way,
    title: words.puzzles,
    status: [words.rating(run.rating) + signed],
    note: isSolved
      ? words.puzzleWas(name, run.puzzleRating)
      : run.isMissed
        ? words.ratedAlready
        : words.puzzleRule,
  };
}

function drillNote(words: SchoolWords, run: RunReport, drill: DrillReport): string {
  // Another device's clock may have been ahead of this one.
  const playedAt = Math.min(drill.playedAt, Date.now());
  if (!run.isSolved) return words.causes[drill.cause](fromNow(playedAt));
  const fate = drill.due === undefined ? words.learned : words.comesBack(fromNow(drill.due));
  return sentences(words.drillWas(words.topics[run.topic].name), fate);
}

function rushSituation(words: SchoolWords, run: RunReport, rush: RushReport): Situation {
  const time = clockText(Math.ceil(rush.millisLeft / 1000) * 1000);
  const result = sentences(
    words.rushOver(rush.millisLeft === 0, run.clean),
    rush.isNewBest ? words.newBest : words.bestIs(rush.best),
  );
  return {
    title: run.isLast ? words.rush : `${words.rush} · ${time}`,
    status: [words.solvedCount(run.clean), words.missesLeft(rush.missesLeft)],
    note: run.isLast ? result : words.rushRule,
    action: run.isLast ? words.again : words.skip,
    isPrimary: run.isLast,
  };
}

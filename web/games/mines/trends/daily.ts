// The Daily tab, and what the end panel says after a daily board.

import type { Level } from "bridge/mines";
import type { Dailies, DailyDay } from "bridge/mines-results";
import { html, setChildren } from "../../../shell/dom.ts";
import { button, labelled, select } from "../../../shell/ui/controls.ts";
import { closeDialog } from "../../../shell/ui/dialog.ts";
import { sentences } from "../../../shell/words/format.ts";
import { resultNote } from "../hud/end-panel.ts";
import { figurePairs } from "../hud/figures.ts";
import type { Page, Remarks } from "../page.ts";
import { resumeGame } from "../shelved-game.ts";
import { secondsText } from "../words/format.ts";
import { type WithResultWords, withResultWords } from "../words/results/words.ts";
import { bestTimesList } from "./best-times.ts";
import { calendar } from "./calendar.ts";
import { dayOf, startOf } from "./days.ts";
import { type History, readHistory } from "./history.ts";

function figures(words: WithResultWords, dailies: Dailies): HTMLElement {
  const { streak, bestStreak, cleared, meanMillis } = dailies;
  const names = words.dailyFigures;
  const pairs = figurePairs([
    [names.streak, String(streak)],
    [names.bestStreak, String(bestStreak)],
    [names.cleared, String(cleared)],
    [names.mean, meanMillis === undefined ? undefined : secondsText(words, meanMillis, 1)],
  ]);
  return html("dl", { class: "figures tile" }, ...pairs);
}

/** The way to today's board, or when the next one comes. */
function todaysOffer(page: Page, level: Level, today: number, played?: DailyDay): HTMLElement {
  const words = withResultWords(page.words);
  if (played?.mark.kind === "unfinished") {
    return button(words.resumeToday, () => resumeGame(page, played.id), "primary");
  }
  if (played && played.mark.kind !== "lost") {
    const { lang } = document.documentElement;
    const next = startOf(today + 1).toLocaleTimeString(lang, { timeStyle: "short" });
    return html("p", { class: "footnote today" }, words.clearedToday(next));
  }
  function play(): void {
    page.run(() => page.rust.beginDaily(level));
    closeDialog(page.board);
  }
  return button(played ? words.retryToday : words.playToday, play, "primary");
}

export function dailyView(page: Page, history: History): HTMLElement {
  const words = withResultWords(page.words);
  const { daily, dailyLevel } = page.latest().game;
  const first = daily ? dailyLevel : (history.dailyLevel ?? dailyLevel);
  const [standing, month, times] = [html("div", { class: "parts" }), html("div"), html("div")];

  /** A replay of an unfinished game would cost it its time. */
  function open({ id, mark }: DailyDay): void {
    if (mark.kind === "unfinished") void resumeGame(page, id);
    else history.replay(id);
  }

  function show(level: Level): void {
    const today = dayOf(Date.now());
    const dailies = history.games.dailies(level, today);
    const { days, bestTimes } = dailies;
    const played = days.find(({ day }) => day === today);
    setChildren(standing, figures(words, dailies), todaysOffer(page, level, today, played));
    setChildren(month, calendar(words, { days, today, open }));
    setChildren(times, bestTimesList(words, history, bestTimes));
  }

  const levels = Object.keys(words.levels) as Level[];
  const level = select(levels, (option) => words.levels[option], first, show);
  show(first);
  const top = html("div", { class: "parts" }, labelled(words.board, level), standing);
  const rules = html("p", { class: "footnote" }, words.dailyRules);
  return html("div", { class: "dailies" }, top, month, rules, times);
}

/** For the daily board that has just been won. */
export async function dailyRemarks(page: Page): Promise<Remarks> {
  const words = withResultWords(page.words);
  const { game } = page.latest();
  const { games } = await readHistory(page);
  const today = dayOf(Date.now());
  const { streak, bestTimes } = games.dailies(game.dailyLevel, today);
  const isTodays = dayOf(Date.parse(game.daily ?? "")) === today;
  const [best, second] = bestTimes;
  const isBest = game.summary?.fair && second && best?.millis === game.clock.millis;
  return {
    note: sentences(
      // It does count for the streak.
      game.summary?.seen ? undefined : resultNote(page, game),
      isBest ? words.newDailyBest : undefined,
      isTodays ? words.streakOf(streak) : undefined,
    ),
    standard: [words.dailyBest, best?.millis],
  };
}

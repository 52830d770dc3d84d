// Puts a run's exercises on the board, and tells the run how each one went.

import type { Report } from "bridge/mines";
import { Run, type RunReport, type Track } from "bridge/mines-school";
import { html } from "../../../shell/dom.ts";
import { hasKind } from "../../../shell/tagged.ts";
import { showDialog } from "../../../shell/ui/dialog.ts";
import { group, item } from "../../../shell/ui/menu.ts";
import { say } from "../../../shell/ui/voice.ts";
import { sentences } from "../../../shell/words/format.ts";
import { captionOf, remarkOn } from "../hud/caption.ts";
import type { Page, Show } from "../page.ts";
import type { Notebook } from "./notebook.ts";
import { buildPanel } from "./panel.ts";
import type { SchoolWords } from "./words/en.ts";

/** In a rush: long enough to see the last answer land, and for a slip of the finger to pass. */
const AFTER_SOLVED_MILLIS = 550;
const AFTER_MISSED_MILLIS = 1500;

export interface Classroom {
  begin(track: Track): void;
  show: Show;
}

export function createClassroom(
  page: Page,
  words: SchoolWords,
  notebook: Notebook,
  openHall: () => void,
): Classroom {
  let run: Run | undefined;
  let isRushEnded = false;
  let clockTimer = 0;
  let advanceTimer = 0;
  const panel = buildPanel(page, words, { goOn, openHall });
  const reportOf = (current: Run): RunReport => current.report(notebook.read(), Date.now());

  function end(): void {
    clearTimeout(clockTimer);
    clearTimeout(advanceTimer);
    run?.free();
    run = undefined;
    isRushEnded = false;
  }

  function begin(track: Track): void {
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    const begun = Run.begin(track, notebook.read(), Date.now(), seed);
    if (!begun) {
      openHall();
      return;
    }
    end();
    run = begun;
    putOnBoard(begun);
  }

  function putOnBoard(current: Run): void {
    const allowsHints = reportOf(current).rush === undefined;
    page.run(() => page.rust.beginExercise(current.text(), allowsHints));
    page.board.focus({ preventScroll: true });
    const { game } = page.latest();
    const summary = page.words.boardSummary(game.width, game.height, game.mines);
    say(sentences(panel.text(), summary, captionOf(page.words, page.latest())));
  }

  /** The panel's one button: Skip, Next, or what follows the end of a run. */
  function goOn(): void {
    if (isRushEnded) begin("rush");
    else advance();
  }

  function advance(): void {
    const current = run;
    if (!current) return;
    clearTimeout(advanceTimer);
    const { rush, nextLesson } = reportOf(current);
    notebook.update((progress) => current.miss(progress, Date.now()));
    if (current.next(notebook.read(), Date.now())) putOnBoard(current);
    else if (rush) showRun(current);
    else if (nextLesson) begin({ lesson: nextLesson });
    else openHall();
  }

  function showRun(current: Run): RunReport {
    const report = reportOf(current);
    panel.show(report);
    clearTimeout(clockTimer);
    if (report.rush && report.isLast) {
      clearTimeout(advanceTimer);
      if (!isRushEnded) showRushResult();
      isRushEnded = true;
    } else if (report.rush) {
      const untilNextSecond = report.rush.millisLeft % 1000 || 1000;
      clockTimer = window.setTimeout(() => showRun(current), untilNextSecond);
    }
    return report;
  }

  /** Over the board, where a player in a hurry is looking. */
  function showRushResult(): void {
    const result = html("p", { id: "result" }, panel.outcome());
    const ways = group(
      item(words.again, () => begin("rush")),
      item(page.words.school, openHall),
    );
    showDialog(page.words, words.rush, result, ways).setAttribute("aria-describedby", result.id);
  }

  function noteAnswer(current: Run, { game, news }: Report): void {
    const before = reportOf(current);
    const isMiss = news.some(
      (item) =>
        item.kind === "advised" || (item.kind === "answered" && item.answer.kind !== "right"),
    );
    if (isMiss) notebook.update((progress) => current.miss(progress, Date.now()));
    if (game.status === "won") notebook.update((progress) => current.solve(progress, Date.now()));

    const { rush, isMissed, isSolved, isLast } = showRun(current);
    if (rush) {
      if (isLast || before.isMissed || !(isMissed || isSolved)) return;
      advanceTimer = window.setTimeout(
        advance,
        isMissed ? AFTER_MISSED_MILLIS : AFTER_SOLVED_MILLIS,
      );
    } else if (isSolved && !before.isSolved) {
      const last = news.at(-1);
      panel.focusNext();
      say(sentences(last && remarkOn(page.words, last, game), panel.outcome()));
    }
  }

  return {
    begin,
    show(report) {
      if (!report.game.isExercise) end();
      if (!run) panel.hide();
      else if (hasKind(report.news, "began")) showRun(run);
      else if (hasKind(report.news, "answered", "advised")) noteAnswer(run, report);
    },
  };
}

// The result of a game. It takes the dock's place, so it never covers the board.

import type { GameReport, Summary } from "bridge/mines";
import { byId, html, setChildren } from "../../../shell/dom.ts";
import { hasKind } from "../../../shell/tagged.ts";
import { button } from "../../../shell/ui/controls.ts";
import type { Page, Remarks, Show } from "../page.ts";
import { bestTime } from "../storage/statistics.ts";
import { logicText } from "../words/category.ts";
import { secondsText } from "../words/format.ts";
import { figurePairs, figureRows } from "./figures.ts";

export interface EndPanel {
  show: Show;
  /** They hold until the next ending. The buttons stay, since one may be under a finger. */
  amend(remarks: Remarks): void;
}

/** The line under "You won!" or "You hit a mine.". */
export function resultNote({ words, statistics }: Page, game: GameReport): string {
  const { summary, clock } = game;
  if (!summary) return "";
  const { fatalMove } = summary;
  if (fatalMove?.safeTile) return words.safeMoveExisted;
  if (fatalMove) return words.noSafeMove(fatalMove.exact, `${fatalMove.percent}%`);
  if (summary.seen) return words.seenBefore;
  if (summary.assisted) return words.assisted;
  if (summary.category === undefined) return words.uncounted;
  if (summary.retried) return words.metBefore;
  // The daily board has times of its own.
  if (!summary.ranked) return game.daily ? "" : words.unranked;
  return bestTime(statistics, summary.category) === clock.millis ? words.newBest : "";
}

function figures(page: Page, game: GameReport, summary: Summary, remarks: Remarks): HTMLElement[] {
  const { words, statistics } = page;
  const [bestName, best] = remarks.standard ?? [words.best, bestTime(statistics, summary.category)];
  return figurePairs([
    ...figureRows(words, game.clock.millis, summary),
    [bestName, best === undefined ? undefined : secondsText(words, best)],
  ]);
}

function choices(page: Page, game: GameReport, challenge: HTMLElement): HTMLElement {
  const { words, command, showDialog } = page;
  const { offers } = game;
  const isWon = game.status === "won";
  // The daily board's result opens Share, which has the challenge too.
  const offersShare = isWon && !offers.dailyResult;
  return html(
    "div",
    { class: "choices" },
    button(words.playAgain, () => command("newGame"), "primary"),
    offers.retry && button(words.retry, () => command("retry")),
    offers.undo && button(words.undo, () => command("undo")),
    offers.review && button(words.review, () => command("review")),
    game.summary?.fatalMove?.safeTile && button(words.practise, () => page.openSchool("drills")),
    offers.dailyResult && button(words.copyResult, () => showDialog("dailyResult")),
    offers.dailyResult && isWon && button(words.calendar, () => showDialog("calendar")),
    offersShare && button(words.share, () => showDialog("share")),
    offersShare && game.summary?.fair && challenge,
  );
}

export function buildEndPanel(page: Page): EndPanel {
  const { words } = page;
  const outcome = html("div", { class: "outcome" });
  const list = html("dl");
  const challenge = button("", () => page.showDialog("challenge"));
  const panel = html("section", { class: "end", "aria-label": words.result });
  byId("panel").append(panel);

  function amend(remarks: Remarks): void {
    const { game } = page.latest();
    if (!game.summary) return;
    const title = remarks.title ?? (game.status === "won" ? words.won : words.lost);
    const logic = logicText(words, game.logic);
    setChildren(
      outcome,
      html("h2", {}, title, logic && html("small", {}, ` ${logic}`)),
      html("p", {}, remarks.note ?? resultNote(page, game)),
    );
    setChildren(list, ...figures(page, game, game.summary, remarks));
    challenge.textContent = remarks.challenge ?? words.challenge;
  }

  return {
    show({ game, news }) {
      panel.hidden = !game.summary;
      if (!game.summary || !hasKind(news, "began", "ended")) return;
      amend({});
      setChildren(panel, outcome, list, choices(page, game, challenge));
    },
    amend,
  };
}

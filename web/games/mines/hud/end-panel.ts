// The result of a game. It takes the dock's place, so it never covers the board.

import type { GameReport, Summary } from "bridge/mines";
import { byId, html, setChildren } from "../../../shell/dom.ts";
import { hasKind } from "../../../shell/tagged.ts";
import { button } from "../../../shell/ui/controls.ts";
import type { Page, Show } from "../page.ts";
import { bestTime } from "../storage/statistics.ts";
import { secondsText } from "../words/format.ts";

/** The line under "You won!" or "You hit a mine.". */
export function resultNote({ words, statistics }: Page, { summary, clock }: GameReport): string {
  if (!summary) return "";
  const { fatalMove } = summary;
  if (fatalMove?.safeTile) return words.safeMoveExisted;
  if (fatalMove) return words.noSafeMove(fatalMove.exact, `${fatalMove.percent}%`);
  if (summary.seen) return words.seenBefore;
  if (summary.assisted) return words.assisted;
  if (summary.category === undefined) return words.uncounted;
  if (summary.retried) return words.metBefore;
  if (!summary.ranked) return words.unranked;
  return bestTime(statistics, summary.category) === clock.millis ? words.newBest : "";
}

function figures({ words, statistics }: Page, game: GameReport, summary: Summary): HTMLElement {
  const { bv3, solvedBv3, bv3PerSecond, efficiency } = summary;
  const best = bestTime(statistics, summary.category);
  const rows: [string, string | undefined][] = [
    [words.time, secondsText(words, game.clock.millis)],
    ["3BV", solvedBv3 === bv3 ? String(bv3) : `${solvedBv3}/${bv3}`],
    ["3BV/s", bv3PerSecond?.toFixed(2)],
    [words.efficiency, efficiency === undefined ? undefined : `${Math.round(efficiency * 100)}%`],
    [words.best, best === undefined ? undefined : secondsText(words, best)],
  ];
  const pairs = rows.map(([name, value]) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, value ?? "–")),
  );
  return html("dl", {}, ...pairs);
}

function choices({ words, command, showDialog }: Page, game: GameReport): HTMLElement {
  const { offers } = game;
  const offersShare = game.status === "won" && !offers.dailyResult;
  return html(
    "div",
    { class: "choices" },
    button(words.playAgain, () => command("newGame"), "primary"),
    offers.retry && button(words.retry, () => command("retry")),
    offers.undo && button(words.undo, () => command("undo")),
    offers.review && button(words.review, () => command("review")),
    offers.dailyResult && button(words.copyResult, () => showDialog("dailyResult")),
    offersShare && button(words.share, () => showDialog("share")),
  );
}

export function buildEndPanel(page: Page): Show {
  const { words } = page;
  const panel = html("section", { class: "end", "aria-label": words.result });
  byId("panel").append(panel);
  return ({ game, news }) => {
    panel.hidden = !game.summary;
    if (!game.summary || !hasKind(news, "began", "ended")) return;
    const title = html("h2", {}, game.status === "won" ? words.won : words.lost);
    const outcome = html("div", { class: "outcome" }, title, html("p", {}, resultNote(page, game)));
    setChildren(panel, outcome, figures(page, game, game.summary), choices(page, game));
  };
}

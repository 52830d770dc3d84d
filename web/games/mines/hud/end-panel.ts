// The result of a game. It takes the dock's place, so it never covers the board.

import { byId, html, setChildren } from "../../../shell/dom.ts";
import { command, onReport } from "../../../shell/loop.ts";
import { button } from "../../../shell/ui/controls.ts";
import { showShare } from "../dialogs/share.ts";
import { reviewGame } from "../replay/panel.ts";
import { hasNews, type Report, type Summary } from "../report.ts";
import { categoryOf, playAgain, retry } from "../session.ts";
import { totals } from "../storage/statistics.ts";
import { percent, secondsText } from "../words/format.ts";
import { words } from "../words/index.ts";

function bestTime(report: Report): number | undefined {
  return report.summary?.counts ? totals().get(categoryOf(report))?.bestTimes[0] : undefined;
}

export function verdictLine(report: Report, { fatal, assisted, ranked }: Summary): string {
  if (fatal)
    return fatal.safeTile
      ? words.safeMoveExisted
      : words.noSafeMove(fatal.exact, percent(fatal.risk));
  if (assisted) return words.assisted;
  if (!ranked) return words.unranked;
  return bestTime(report) === report.millis ? words.newBest : "";
}

function figures(report: Report, summary: Summary): HTMLElement {
  const { bv3, solvedBv3, bv3PerSecond, efficiency } = summary;
  const best = bestTime(report);
  const rows: [string, string | undefined][] = [
    [words.time, secondsText(report.millis)],
    ["3BV", solvedBv3 === bv3 ? String(bv3) : `${solvedBv3}/${bv3}`],
    ["3BV/s", bv3PerSecond?.toFixed(2)],
    [words.efficiency, efficiency === undefined ? undefined : `${Math.round(efficiency * 100)}%`],
    [words.best, best === undefined ? undefined : secondsText(best)],
  ];
  const pairs = rows.map(([name, value]) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, value ?? "–")),
  );
  return html("dl", {}, ...pairs);
}

export function buildEndPanel(): void {
  const panel = byId("panel").appendChild(
    html("section", { class: "end", "aria-label": words.result }),
  );
  onReport((report) => {
    const { summary, status, daily } = report;
    panel.hidden = !summary;
    if (!summary || !hasNews(report, "began", "ended")) return;
    const won = status === "won";
    setChildren(
      panel,
      html(
        "div",
        { class: "outcome" },
        html("h2", {}, won ? words.won : words.lost),
        html("p", {}, verdictLine(report, summary)),
      ),
      figures(report, summary),
      html(
        "div",
        { class: "choices" },
        button(words.playAgain, playAgain, "primary"),
        button(words.retry, retry),
        !won && button(words.undo, () => command("undo")),
        button(words.review, reviewGame),
        (won || !!daily) &&
          button(daily ? words.copyResult : words.share, () => showShare(!!daily)),
      ),
    );
  });
}

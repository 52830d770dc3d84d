// The player's results.

import { html, setChildren } from "../../../shell/dom.ts";
import { outcomeLine, showDialog } from "../../../shell/ui/dialog.ts";
import type { Page } from "../page.ts";
import { readStatistics, type Tally, totals } from "../storage/statistics.ts";
import { secondsText } from "../words/format.ts";
import { type WithRecordWords, withRecordWords } from "../words/records/words.ts";
import { exportAndImport } from "./backup.ts";

function section(words: WithRecordWords, category: string, tally: Tally): HTMLElement {
  const names: Record<string, string> = { ...words.levels, ...words.modes };
  const title = category.split(":").map((part) => names[part] ?? part.replace("x", "×"));
  const figures = (["played", "won", "streak", "bestStreak"] as const).map((name) =>
    html("div", {}, html("dt", {}, words.tally[name]), html("dd", {}, String(tally[name]))),
  );
  const times = tally.bestTimes.map((millis) => secondsText(words, millis));
  return html(
    "section",
    { class: "results" },
    html("h3", {}, title.join(" · ")),
    html("dl", {}, ...figures),
    times.length > 0 && html("p", {}, `${words.bestTimes}: ${times.join(" · ")}`),
  );
}

export function showStatistics(page: Page): void {
  const words = withRecordWords(page.words);
  const results = html("div");

  function showResults(): void {
    const all = [...totals(readStatistics(page.statistics))];
    const latestFirst = all.sort(([, a], [, b]) => b.lastPlayed - a.lastPlayed);
    const sections = latestFirst.map(([category, tally]) => section(words, category, tally));
    setChildren(results, ...sections, sections.length === 0 && html("p", {}, words.noResults));
  }

  showResults();
  const outcome = outcomeLine();
  const backup = exportAndImport(page, outcome, showResults);
  showDialog(words, words.statistics, results, backup, outcome.element);
}

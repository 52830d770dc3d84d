// The first tab of Statistics: each category's tally, with Export and Import.

import { html, setChildren } from "../../../shell/dom.ts";
import { outcomeLine } from "../../../shell/ui/dialog.ts";
import { figurePairs } from "../hud/figures.ts";
import type { Page } from "../page.ts";
import { readStatistics, type Tally, totals } from "../storage/statistics.ts";
import { categoryText } from "../words/category.ts";
import { secondsText } from "../words/format.ts";
import { type WithRecordWords, withRecordWords } from "../words/records/words.ts";
import { exportAndImport } from "./backup.ts";

function section(words: WithRecordWords, category: string, tally: Tally): HTMLElement {
  const names = ["played", "won", "streak", "bestStreak"] as const;
  const figures = figurePairs(names.map((name) => [words.tally[name], String(tally[name])]));
  const times = tally.bestTimes.map((millis) => secondsText(words, millis).replace(" ", "\u00a0"));
  return html(
    "section",
    { class: "results tile" },
    html("h3", {}, categoryText(words, category)),
    html("dl", { class: "figures" }, ...figures),
    times.length > 0 && html("p", {}, `${words.bestTimes}: ${times.join(" · ")}`),
  );
}

export function totalsView(page: Page, onImported: () => void): HTMLElement {
  const words = withRecordWords(page.words);
  const results = html("div", { class: "tiles" });

  function showResults(): void {
    const all = [...totals(readStatistics(page.statistics))];
    const latestFirst = all.sort(([, a], [, b]) => b.lastPlayed - a.lastPlayed);
    const sections = latestFirst.map(([category, tally]) => section(words, category, tally));
    const empty = sections.length === 0 && html("p", { class: "notice" }, words.noResults);
    setChildren(results, ...sections, empty);
  }

  showResults();
  const outcome = outcomeLine();
  const backup = exportAndImport(page, outcome, () => {
    showResults();
    onImported();
  });
  return html("div", { class: "totals" }, results, outcome.element, backup);
}

// The player's results, and their export and import.

import { html, setChildren } from "../../../shell/dom.ts";
import { button } from "../../../shell/ui/controls.ts";
import { outcomeLine, showDialog } from "../../../shell/ui/dialog.ts";
import { chooseFile, MAX_FILE_BYTES, saveFile } from "../../../shell/ui/files.ts";
import type { Page } from "../page.ts";
import { exportBackup, importBackup } from "../storage/backup.ts";
import { readStatistics, type Tally, totals } from "../storage/statistics.ts";
import type { Words } from "../words/en.ts";
import { secondsText } from "../words/format.ts";

function section(words: Words, category: string, tally: Tally): HTMLElement {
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
  const { words } = page;
  const outcome = outcomeLine();
  const results = html("div");

  function showResults(): void {
    const all = [...totals(readStatistics(page.statistics))];
    const latestFirst = all.sort(([, a], [, b]) => b.lastPlayed - a.lastPlayed);
    const sections = latestFirst.map(([category, tally]) => section(words, category, tally));
    setChildren(results, ...sections, sections.length === 0 && html("p", {}, words.noResults));
  }

  async function importFile(file: File): Promise<void> {
    if (file.size > MAX_FILE_BYTES) return outcome.warn(words.problems.tooLarge());
    const result = importBackup(page, await file.text());
    if (result !== "imported") return outcome.warn(words.imports[result]);
    showResults();
    page.applySettings();
    outcome.tell(words.imports.imported);
  }

  showResults();
  const actions = html(
    "div",
    { class: "grid" },
    button(words.export, () => saveFile("isomines-statistics.json", exportBackup(page))),
    button(words.import, () => chooseFile(importFile)),
  );
  showDialog(words, words.statistics, results, actions, outcome.element);
}

// The player's results, and their export and import.

import { html, setChildren } from "../../../shell/dom.ts";
import { applyLook } from "../../../shell/look.ts";
import { button } from "../../../shell/ui/controls.ts";
import { outcomeLine, showDialog } from "../../../shell/ui/dialog.ts";
import { chooseFile, MAX_FILE_BYTES, saveFile } from "../../../shell/ui/files.ts";
import { showPad } from "../hud/dock.ts";
import { exportBackup, importBackup } from "../storage/backup.ts";
import { type Tally, totals } from "../storage/statistics.ts";
import { secondsText } from "../words/format.ts";
import { words } from "../words/index.ts";

function section([category, tally]: [string, Tally]): HTMLElement {
  const names: Record<string, string> = { ...words.levels, ...words.modes };
  const title = category.split(":").map((part) => names[part] ?? part.replace("x", "×"));
  const figures = (["played", "won", "streak", "bestStreak"] as const).map((name) =>
    html("div", {}, html("dt", {}, words.tally[name]), html("dd", {}, String(tally[name]))),
  );
  const times = tally.bestTimes.map((millis) => secondsText(millis)).join(" · ");
  return html(
    "section",
    { class: "results" },
    html("h3", {}, title.join(" · ")),
    html("dl", {}, ...figures),
    !!times && html("p", {}, `${words.bestTimes}: ${times}`),
  );
}

export function showStatistics(): void {
  const outcome = outcomeLine();
  const results = html("div");
  const fill = (): void => {
    const sections = [...totals()].sort(([, a], [, b]) => b.lastPlayed - a.lastPlayed).map(section);
    setChildren(results, ...sections, sections.length === 0 && html("p", {}, words.noResults));
  };
  const importFile = async (file: File): Promise<void> => {
    if (file.size > MAX_FILE_BYTES) return outcome.warn(words.problems.tooLarge());
    const result = importBackup(await file.text());
    if (result !== "imported") return outcome.warn(words.imports[result]);
    fill();
    applyLook();
    showPad();
    outcome.tell(words.imports.imported);
  };
  fill();
  const exportFile = (): void => saveFile("isomines-statistics.json", exportBackup());
  const actions = html(
    "div",
    { class: "grid" },
    button(words.export, exportFile),
    button(words.import, () => chooseFile(importFile)),
  );
  showDialog(words.statistics, results, actions, outcome.element);
}

// Each score, broken down.

import type { Report, Score } from "bridge/town";
import { html, setChildren } from "../../../shell/dom.ts";
import { type SymbolName, symbol } from "../art/symbols.ts";
import { figureOf } from "../hud/figure.ts";
import type { Page, Show } from "../page.ts";
import { nameOf } from "../seats.ts";
import { outcomeText } from "../words/standing.ts";

const PARTS: [keyof Score, SymbolName?][] = [
  ["buildings", "house"],
  ["bonus", "laurel"],
  ["tokens", "star"],
  ["cash", "coin"],
  ["penalty", "wage"],
  ["total"],
];

function scoreTable({ words }: Page, report: Report): HTMLElement {
  const { scores = [], winners = [] } = report.ending ?? {};
  const classOf = (seat: number): string | false => winners.includes(seat) && "winner";
  const heads = scores.map((_, seat) => {
    const name = html("bdi", {}, nameOf(words, report, seat));
    return html("th", { scope: "col", class: classOf(seat) }, figureOf(seat), name);
  });
  const rows = PARTS.map(([part, icon]) => {
    const cells = scores.map((score, seat) => {
      const points = part === "penalty" ? -score[part] : score[part];
      return html("td", { class: classOf(seat) }, String(points).replace("-", "−"));
    });
    const head = html("th", { scope: "row" }, icon && symbol(icon), " ", words.results[part]);
    return html("tr", {}, head, ...cells);
  });
  const head = html("thead", {}, html("tr", {}, html("td"), ...heads));
  return html("table", {}, head, html("tbody", {}, ...rows));
}

export function buildResult(page: Page): { element: HTMLElement; show: Show } {
  const element = html("section", { id: "result", hidden: true });
  let shownRevision: number | undefined;

  function show(report: Report): void {
    element.hidden = report.table.phase !== "result";
    if (element.hidden || report.revision === shownRevision) return;
    shownRevision = report.revision;
    setChildren(element, html("h2", {}, outcomeText(page, report)), scoreTable(page, report));
  }

  return { element, show };
}

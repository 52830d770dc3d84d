// One player's town: an island, with a button on each plot that is built on.

import type { Piece, PlayerReport, Report, Seat } from "bridge/town";
import { type Child, html, setChildren, svg } from "../../../shell/dom.ts";
import { drawBuilding } from "../art/buildings.ts";
import { drawIsland } from "../art/ground.ts";
import { type SymbolName, symbol } from "../art/symbols.ts";
import { figureOf } from "../hud/figure.ts";
import type { Page, Show } from "../page.ts";
import { nameOf } from "../seats.ts";
import { buildCrew } from "./crew.ts";
import { createPieces } from "./pieces.ts";
import { type Plan, planFor } from "./plots.ts";

/** A button covers half a plot's width, so that no two overlap. Its drawing reaches further. */
const BUTTON = { x: -25, y: -37, width: 50, height: 58 };

function viewBoxOf({ x, y, width, height }: Plan["box"]): string {
  return `${x} ${y} ${width} ${height}`;
}

function statsOf({ words }: Page, player: PlayerReport, isNextStart: boolean): Child[] {
  const stat = (name: SymbolName, label: string, value: string | number): HTMLElement =>
    html(
      "span",
      { title: label },
      symbol(name),
      html("span", { class: "unseen" }, `${label} `),
      String(value),
    );
  const { cards, handLimit, workers, workerLimit, tokens, reserved, unpaid, score } = player;
  return [
    stat("hand", words.stats.cards, `${cards}/${handLimit}`),
    stat("worker", words.stats.workers, `${workers}/${workerLimit}`),
    tokens > 0 && stat("star", words.results.tokens, tokens),
    reserved > 0 && stat("hourglass", words.stats.reserved, reserved),
    unpaid > 0 && stat("wage", words.results.penalty, `−${score.penalty}`),
    stat("laurel", words.stats.points, String(score.total).replace("-", "−")),
    isNextStart && stat("flag", words.stats.nextStart, ""),
  ];
}

export function buildTown(page: Page, seat: Seat): { element: HTMLElement; show: Show } {
  const { words, cards } = page;
  const name = html("bdi");
  const stats = html("p", { class: "stats" });
  const ground = svg("svg", { class: "ground", "aria-hidden": "true" });
  const plots = html("div", { class: "plots", role: "group" });
  const yard = svg("svg", { class: "yard", "aria-hidden": "true" });
  const island = html("div", { class: "island" }, ground, plots, yard);
  const heading = html("header", {}, html("h2", {}, figureOf(seat), name), stats);
  const element = html("section", { class: "town", "data-seat": seat }, heading, island);
  const idle = buildCrew();
  let plan = planFor(0);
  let shownCount: number | undefined;

  const showBuildings = createPieces(page, plots, (button, card) => {
    const crew = buildCrew();
    const halo = svg("path", { class: "halo", d: "M0-26 45 0 0 26-45 0z" });
    const building = svg("g", { class: "building" }, drawBuilding(card, cards.row(card).suit));
    const attributes = { viewBox: viewBoxOf(BUTTON), "aria-hidden": "true" };
    button.append(
      svg("svg", attributes, halo, building),
      svg("svg", { ...attributes, class: "staff" }, crew.element),
      html("b", { class: "sign" }, cards.name(card)),
    );
    return ({ spot, workers, mark }) => {
      const { box } = plan;
      const { x = 0, y = 0 } = plan.plots[spot.index + 1] ?? {};
      const share = (length: number, whole: number): string => `${(100 * length) / whole}%`;
      button.style.left = share(x + BUTTON.x - box.x, box.width);
      button.style.top = share(y + BUTTON.y - box.y, box.height);
      button.style.width = share(BUTTON.width, box.width);
      button.style.height = share(BUTTON.height, box.height);
      crew.show(workers, mark === "chosen" ? [seat] : []);
    };
  });

  function drawGround(count: number): void {
    plan = planFor(count);
    const placed = ({ x, y }: Plan["plots"][number], ...parts: SVGElement[]): SVGElement =>
      svg("g", { transform: `translate(${x} ${y})` }, ...parts);
    const meadows = plan.plots
      .slice(count + 1)
      .map((plot) => placed(plot, drawBuilding("meadow", "public")));
    const homes = plan.plots
      .slice(0, 1)
      .map((plot) => placed(plot, drawBuilding("home", "public"), idle.element));
    ground.replaceChildren(drawIsland(plan.columns, plan.rows), ...meadows);
    yard.replaceChildren(...homes);
    for (const layer of [ground, yard]) layer.setAttribute("viewBox", viewBoxOf(plan.box));
    island.style.setProperty("--span", String(plan.box.width));
  }

  function show(report: Report): void {
    const { table } = report;
    const player = table.players[seat];
    if (!player) return;
    const { buildings, available, training } = player;
    if (buildings.length !== shownCount) drawGround(buildings.length);
    shownCount = buildings.length;
    const depthOf = ({ spot }: Piece): number => plan.plots[spot.index + 1]?.y ?? 0;
    showBuildings(
      report,
      buildings.toSorted((one, other) => depthOf(one) - depthOf(other)),
    );
    idle.show(Array(available).fill(seat), Array(training).fill(seat));
    name.textContent = seat === report.you ? words.yourTown : nameOf(words, report, seat);
    plots.setAttribute("aria-label", words.buildingsOf(nameOf(words, report, seat)));
    const hasNextStart = table.coming.length > 0 && table.players.length > 1;
    setChildren(stats, ...statsOf(page, player, hasNextStart && seat === table.nextStart));
  }

  return { element, show };
}

// What is always in view: the round, wages against cash, the household, and whose move it is.

import type { Report, Seat } from "bridge/town";
import { byId, html, setChildren } from "../../../shell/dom.ts";
import { button } from "../../../shell/ui/controls.ts";
import { type SymbolName, symbol } from "../art/symbols.ts";
import type { Page, Show } from "../page.ts";
import { followedSeat, nameOf } from "../seats.ts";
import { bringIntoView } from "../table/scrolling.ts";
import { playerText } from "../words/standing.ts";
import { figureOf } from "./figure.ts";

const SEATS = [0, 1, 2, 3];

/** A press explains it. */
function buildMeter(
  page: Page,
  name: keyof Page["words"]["meters"],
  icon: SymbolName,
): { element: HTMLElement; value: HTMLElement } {
  const value = html("span");
  const element = button(html("small", {}, page.words.meters[name]), () =>
    page.showDialog("signs"),
  );
  element.id = name;
  element.append(html("b", {}, symbol(icon), value));
  return { element, value };
}

/** It leads to that player's town. */
function buildChip(page: Page, seat: Seat): { element: HTMLElement; show: Show } {
  const { words, board } = page;
  const [name, purse] = [html("bdi"), html("small")];
  const showTown = (): void =>
    bringIntoView(board, board.querySelector(`.town[data-seat="${seat}"]`));
  const element = button(figureOf(seat), showTown, "chip");
  element.dataset.seat = String(seat);
  element.append(html("span", {}, name, purse), html("small", { class: "cpu" }, "CPU"));

  function show(report: Report): void {
    const player = report.table.players[seat];
    element.hidden = !player;
    if (!player) return;
    name.textContent = nameOf(words, report, seat);
    setChildren(purse, symbol("coin"), `${player.cash} `, symbol("worker"), `${player.available}`);
    element.classList.toggle("computer", player.isComputer);
    element.classList.toggle("awaited", player.due !== undefined);
    element.title = playerText(page, report, seat);
    element.setAttribute("aria-label", element.title);
  }

  return { element, show };
}

export function buildBar(page: Page): Show {
  const { words } = page;
  const round = buildMeter(page, "round", "hourglass");
  const bill = buildMeter(page, "bill", "wage");
  const cash = buildMeter(page, "cash", "coin");
  const household = buildMeter(page, "household", "household");
  const meters = [round, bill, cash, household].map(({ element }) => element);
  const chips = SEATS.map((seat) => buildChip(page, seat));
  const attributes = { id: "chips", role: "group", "aria-label": words.players };
  const chipList = html("div", attributes, ...chips.map(({ element }) => element));
  byId("bar").append(html("div", { id: "meters" }, ...meters), chipList);

  return (report) => {
    const { table } = report;
    const seat = followedSeat(report);
    const { bill: due = 0, cash: held = 0 } = table.players[seat] ?? {};
    round.value.textContent = `${table.round}/${table.wages.length}`;
    bill.value.textContent = String(due);
    cash.value.textContent = String(held);
    household.value.textContent = String(table.household);
    bill.element.classList.toggle("short", due > held);
    for (const { element } of [bill, cash]) element.dataset.seat = String(seat);
    chipList.hidden = table.players.length === 1;
    for (const chip of chips) chip.show(report);
  };
}

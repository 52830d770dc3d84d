// All that lies on the table: the result, the first town, the public workplaces and the other towns.

import type { Report, Seat } from "bridge/town";
import { html } from "../../../shell/dom.ts";
import { hasKind } from "../../../shell/tagged.ts";
import type { Page, Show } from "../page.ts";
import { buildResult } from "./result.ts";
import { followScrolling } from "./scrolling.ts";
import { buildSquare } from "./square.ts";
import { buildTiles } from "./tiles.ts";
import { buildTown } from "./town.ts";

/** That of whoever holds the device, or is about to. */
function firstSeatIn({ viewer, task }: Report): Seat {
  return viewer ?? (task.kind === "handOver" ? task.seat : 0);
}

export function buildTable(page: Page): Show {
  const { board, words, cards } = page;
  const [result, square] = [buildResult(page), buildSquare(page)];
  const ownTiles = buildTiles(page, "own", words.ownPlaces);
  const [home, others] = [html("div", { id: "home" }), html("div", { id: "towns" })];
  const scroll = followScrolling(page);
  let towns: ReturnType<typeof buildTown>[] = [];
  let shownFirst: Seat | undefined;
  ownTiles.element.dataset.empty = words.noOwnPlaces;
  board.tabIndex = 0;
  board.setAttribute("aria-label", words.table);
  board.append(result.element, home, square.element, others);

  function arrangeTowns({ table, news }: Report, first: Seat): void {
    if (hasKind(news, "began") || towns.length !== table.players.length) {
      towns = table.players.map((_, seat) => buildTown(page, seat));
    } else if (first === shownFirst) {
      return;
    }
    shownFirst = first;
    const inOrder = [...towns.slice(first), ...towns.slice(0, first)].map(({ element }) => element);
    home.replaceChildren(...inOrder.slice(0, 1));
    others.replaceChildren(...inOrder.slice(1));
    inOrder[0]?.append(ownTiles.element);
  }

  return (report) => {
    const { table } = report;
    const first = firstSeatIn(report);
    arrangeTowns(report, first);
    for (const part of [result, square, ...towns]) part.show(report);
    const hasWork = ({ card }: { card: string }): boolean => cards.row(card).steps.length > 0;
    ownTiles.show(report, table.players[first]?.buildings.filter(hasWork) ?? []);
    board.classList.toggle("finished", table.phase === "result");
    board.classList.toggle("alone", towns.length === 1);
    scroll(report);
  };
}

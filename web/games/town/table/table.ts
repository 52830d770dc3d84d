// All that lies on the table: the result, the public workplaces and the towns.

import type { Report } from "bridge/town";
import { html } from "../../../shell/dom.ts";
import { hasKind } from "../../../shell/tagged.ts";
import type { Page, Show } from "../page.ts";
import { followedSeat } from "../seats.ts";
import { buildResult } from "./result.ts";
import { followScrolling } from "./scrolling.ts";
import { buildSquare } from "./square.ts";
import { buildTown } from "./town.ts";

export function buildTable(page: Page): Show {
  const { board, words } = page;
  const [result, square] = [buildResult(page), buildSquare(page)];
  const scroll = followScrolling(page);
  const townList = html("div", { id: "towns" });
  let towns: ReturnType<typeof buildTown>[] = [];
  let firstSeat: number | undefined;
  board.tabIndex = 0;
  board.setAttribute("aria-label", words.table);
  board.append(result.element, square.element, townList);

  /** The town of whoever holds the device comes first. */
  function arrangeTowns(report: Report): void {
    const { players } = report.table;
    const isSharing = report.you === undefined && !report.room && report.task.kind !== "review";
    const isPersonNext = !players[followedSeat(report)]?.isComputer;
    const first = isSharing && isPersonNext ? followedSeat(report) : (report.you ?? 0);
    if (hasKind(report.news, "began") || towns.length !== players.length) {
      towns = players.map((_, seat) => buildTown(page, seat));
    } else if (first === firstSeat) {
      return;
    }
    firstSeat = first;
    const inOrder = [...towns.slice(first), ...towns.slice(0, first)];
    townList.replaceChildren(...inOrder.map(({ element }) => element));
  }

  return (report) => {
    arrangeTowns(report);
    for (const part of [result, square, ...towns]) part.show(report);
    scroll(report);
  };
}

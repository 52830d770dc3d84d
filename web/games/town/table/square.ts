// The public workplaces, and the one that opens next.

import type { Report } from "bridge/town";
import { html, setChildren } from "../../../shell/dom.ts";
import type { Page, Show } from "../page.ts";
import { buildTiles } from "./tiles.ts";

export function buildSquare(page: Page): { element: HTMLElement; show: Show } {
  const { words, cards } = page;
  const tiles = buildTiles(page, "square", words.publicPlaces);
  const coming = html("small");
  const heading = html("header", {}, html("h2", {}, words.publicPlaces), coming);
  const element = html("section", { id: "public" }, heading, tiles.element);

  function show(report: Report): void {
    const { table } = report;
    const notice = table.coming.flatMap((card) => [
      words.comingNext(cards.name(card)),
      cards.icons(card),
    ]);
    tiles.show(report, table.public);
    setChildren(coming, ...notice);
    coming.title = table.coming.map(cards.effect).join(" ");
    element.hidden = table.phase === "result";
  }

  return { element, show };
}

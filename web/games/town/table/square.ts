// The public workplaces.

import type { Report } from "bridge/town";
import { html, setChildren } from "../../../shell/dom.ts";
import type { Page, Show } from "../page.ts";
import { buildCrew } from "./crew.ts";
import { createPieces } from "./pieces.ts";

export function buildSquare(page: Page): { element: HTMLElement; show: Show } {
  const { words, cards } = page;
  const coming = html("small");
  const tiles = html("div", { id: "square", role: "group", "aria-label": words.publicPlaces });
  const heading = html("header", {}, html("h2", {}, words.publicPlaces), coming);

  const showTiles = createPieces(page, tiles, (button, card) => {
    const [picture, crew] = [cards.picture(card), buildCrew()];
    const room = html("span", { class: "slots" });
    picture.append(crew.element);
    button.dataset.suit = cards.row(card).suit;
    button.append(picture, room, html("b", { class: "name" }, cards.name(card)), cards.icons(card));
    return ({ workers, slots, mark }) => {
      crew.show(workers, mark === "chosen" ? [page.latest().viewer ?? 0] : []);
      room.hidden = slots === 1;
      room.textContent = slots === undefined ? "∞" : `${workers.length}/${slots}`;
    };
  });

  function show(report: Report): void {
    const names = report.table.coming.map(cards.name);
    showTiles(report, report.table.public);
    setChildren(coming, names.length > 0 && words.comingNext(words.list(names)));
  }

  return { element: html("section", {}, heading, tiles), show };
}

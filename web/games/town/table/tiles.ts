// Workplaces as tiles: the public ones, and those of the first town.

import type { Piece, Report } from "bridge/town";
import { html } from "../../../shell/dom.ts";
import type { Page } from "../page.ts";
import { buildCrew } from "./crew.ts";
import { createPieces } from "./pieces.ts";

export interface Tiles {
  element: HTMLElement;
  show(report: Report, pieces: Piece[]): void;
}

export function buildTiles(page: Page, id: string, label: string): Tiles {
  const { cards } = page;
  const element = html("div", { id, class: "tiles", role: "group", "aria-label": label });
  const show = createPieces(page, element, (button, card) => {
    const [picture, crew] = [cards.picture(card), buildCrew()];
    const room = html("span", { class: "slots" });
    picture.append(crew.element);
    button.append(picture, room, html("b", { class: "name" }, cards.name(card)), cards.icons(card));
    return ({ workers, slots, mark }) => {
      crew.show(workers, mark === "chosen" ? [page.latest().viewer ?? 0] : []);
      room.hidden = slots === 1;
      room.textContent = slots === undefined ? "∞" : `${workers.length}/${slots}`;
    };
  });
  return { element, show };
}

// A card for each player, on that player's side of the board.

import type { Color, Report } from "bridge/chess";
import { byId, html, setChildren } from "../../../shell/dom.ts";
import type { Page, Show } from "../page.ts";
import { pieceImage } from "../pieces.ts";
import { opposite } from "../squares.ts";
import type { Words } from "../words/en.ts";
import { buildClock } from "./clocks.ts";

function playerName(words: Words, report: Report, side: Color): string {
  const { activity, terms } = report;
  if (activity !== "contest" || terms.opponent !== "computer") {
    return report[side].name ?? words.sides[side];
  }
  return side === terms.side ? words.you : words.computer;
}

function buildCard(page: Page, side: Color): Show {
  const { words } = page;
  const name = html("p", { class: "name" });
  const spoils = html("p", { class: "spoils", role: "img" });
  const clock = buildClock(page, side);
  const attributes = { class: `player ${side}`, role: "group", "aria-label": words.sides[side] };
  const card = html("div", attributes, name, spoils, clock.element);

  return (report) => {
    const { board, terms, activity } = report;
    const { title, rating, captured, lead } = report[side];
    const isComputer =
      activity === "contest" && terms.opponent === "computer" && terms.side !== side;
    const ownMark = report.room?.side === side ? words.you : undefined;
    const detail = isComputer ? words.level(terms.level) : (ownMark ?? rating);
    const fullName = playerName(words, report, side);
    name.title = fullName;
    setChildren(
      name,
      title && html("i", {}, title),
      html("b", {}, fullName),
      detail && html("small", {}, detail),
    );

    const images = captured.map((role) => pieceImage(opposite(side), role));
    setChildren(spoils, html("span", {}, ...images), lead > 0 && html("small", {}, `+${lead}`));
    const roles = captured.map((role) => words.roles[role]);
    spoils.setAttribute("aria-label", words.spoils(roles.join(", ") || words.none, lead));

    card.classList.toggle("to-move", board.turn === side && !report.result);
    clock.show(report);
    const seat = byId(board.bottom === side ? "near" : "far");
    if (card.parentElement !== seat) seat.append(card);
  };
}

export function buildPlayers(page: Page): Show {
  const cards = [buildCard(page, "white"), buildCard(page, "black")];
  return (report) => {
    for (const show of cards) show(report);
  };
}

// The 64 squares: what is marked on each, and what a screen reader calls it.

import { html } from "../../../shell/dom.ts";
import type { Page, Show } from "../page.ts";
import { allSquares, colorOf, EMPTY, nameOf, opposite, turned } from "../squares.ts";
import { squareText } from "../words/position.ts";

export function buildGrid({ board: grid, words }: Page): Show {
  const cells = allSquares().map(() => html("div", { role: "gridcell" }));
  for (let start = 0; start < 64; start += 8) {
    grid.append(html("div", { role: "row" }, ...cells.slice(start, start + 8)));
  }
  grid.tabIndex = 0;
  grid.setAttribute("role", "grid");
  grid.setAttribute("aria-label", words.board);
  grid.setAttribute("aria-describedby", "keys");
  grid.after(html("p", { id: "keys", hidden: true }, words.keysInBrief));

  return ({ board, isWaiting }) => {
    // A thumb that is early must not scroll the page.
    const ownColor = isWaiting ? opposite(board.turn) : board.canMove && board.turn;
    for (const [place, cell] of cells.entries()) {
      const square = turned(place, board.bottom);
      const letter = board.pieces[square] ?? EMPTY;
      const name = nameOf(square);
      const isTarget = board.targets.includes(square);
      cell.id = name;
      cell.dataset.file = name[0];
      cell.dataset.rank = name[1];
      cell.classList.toggle("own", letter !== EMPTY && colorOf(letter) === ownColor);
      cell.classList.toggle("trail", board.trail.includes(square));
      cell.classList.toggle("check", board.check === square);
      cell.classList.toggle("target", isTarget);
      cell.classList.toggle("taken", letter !== EMPTY);
      const label = squareText(words, board.pieces, square);
      cell.setAttribute("aria-label", isTarget ? `${label}, ${words.target}` : label);
      cell.setAttribute("aria-selected", String(board.picked === square));
    }
  };
}

// Choosing among the games of a file.

import type { Heading } from "bridge/chess";
import { html, setChildren } from "../../../shell/dom.ts";
import { button } from "../../../shell/ui/controls.ts";
import { closeDialog, showDialog } from "../../../shell/ui/dialog.ts";
import { phrases } from "../../../shell/words/format.ts";
import type { Page } from "../page.ts";
import type { Words } from "../words/en.ts";
import { dateText, resultText } from "../words/moves.ts";
import { dialogWords } from "./words/words.ts";

/** It lists this many at a time, so that it opens at once however many there are. */
const GAMES_AT_A_TIME = 50;

interface Row {
  number: number;
  title: string;
  detail: string;
}

/** Undefined if it names neither player. */
export function playersText({ sides }: Words, { white, black }: Heading): string | undefined {
  return (white ?? black) && `${white ?? sides.white} – ${black ?? sides.black}`;
}

export function showChooser(page: Page): void {
  const words = dialogWords(page);
  const { place: [current = 1] = [], activity } = page.latest();
  const rows = page.rust.headings().map((heading, index): Row => {
    const players = playersText(words, heading);
    const result = activity !== "puzzle" && resultText(heading);
    return {
      number: index + 1,
      title: `${index + 1}. ${players ?? heading.event ?? words.untitled}`,
      detail: phrases(players && heading.event, dateText(heading), result),
    };
  });
  const search = html("input", {
    type: "text",
    "aria-label": words.search,
    placeholder: words.search,
  });
  const list = html("div", { class: "games" });
  const empty = html("p", { class: "shelf-empty" }, words.noMatch);
  let most = current + GAMES_AT_A_TIME;

  function rowButton({ number, title, detail }: Row): HTMLElement {
    const made = button(html("span", {}, title), () => {
      page.run(() => page.rust.chooseGame(number));
      closeDialog(page.board);
    });
    made.append(html("small", {}, detail));
    made.setAttribute("aria-current", String(number === current));
    return made;
  }

  function fill(): void {
    const wanted = search.value.toLowerCase().split(/\s+/);
    const found = rows.filter(({ title, detail }) => {
      const text = `${title} ${detail}`.toLowerCase();
      return wanted.every((word) => text.includes(word));
    });
    setChildren(list, ...found.slice(0, most).map(rowButton), found.length === 0 && empty);
    more.hidden = found.length <= most;
  }

  const more = button(words.showMore, () => {
    most += GAMES_AT_A_TIME;
    fill();
    list.querySelectorAll("button")[most - GAMES_AT_A_TIME]?.focus();
  });
  search.addEventListener("input", () => {
    most = GAMES_AT_A_TIME;
    fill();
  });
  fill();
  const scroller = html("div", { class: "shelf-list" }, list, more);
  showDialog(words, words.chooseGame, search, scroller).classList.add("shelf-dialog");
  list.querySelector<HTMLElement>('[aria-current="true"]')?.focus();
}

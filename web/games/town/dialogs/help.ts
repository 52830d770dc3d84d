// How to play, what the signs mean, and every card.

import type { Row } from "bridge/town";
import { html } from "../../../shell/dom.ts";
import { showDialog } from "../../../shell/ui/dialog.ts";
import { showHelpDialog } from "../../../shell/ui/help-dialog.ts";
import { group, item } from "../../../shell/ui/menu.ts";
import { type SymbolName, symbol } from "../art/symbols.ts";
import type { Page } from "../page.ts";
import { dialogWords } from "./words/words.ts";

export function showHelp(page: Page): void {
  const words = dialogWords(page);
  const { table, room } = page.latest();
  const wages = words.helpWages(table.wages.join(", "), page.cards.pointsPerUnpaidCoin);
  const steps = [...words.helpSteps, wages].map((step) => html("li", {}, step));

  function startGuide(): void {
    page.settings.choose({ townGuide: "guided" });
    page.run(() => page.rust.begin(2, 1, "easy"));
  }

  showHelpDialog(
    words,
    words.keys,
    html("p", {}, words.helpGoal),
    html("ul", {}, ...steps),
    group(
      !room && item(words.startGuide, startGuide),
      item(words.signsTitle, () => showSigns(page)),
      item(words.allCards, () => showCards(page)),
    ),
  );
}

/** Nothing in it takes focus, and the keyboard must be able to scroll it. */
function letKeysScroll(dialog: HTMLElement): void {
  dialog.querySelector(".content")?.setAttribute("tabindex", "0");
}

export function showSigns(page: Page): void {
  const words = dialogWords(page);
  const signs: Record<SymbolName, string> = words.signs;
  const items = Object.entries(signs).map(([name, meaning]) =>
    html("li", {}, symbol(name as SymbolName), meaning),
  );
  const wages = words.helpWages(
    page.latest().table.wages.join(", "),
    page.cards.pointsPerUnpaidCoin,
  );
  letKeysScroll(
    showDialog(
      words,
      words.signsTitle,
      html("ul", { class: "signs" }, ...items),
      html("p", {}, wages),
    ),
  );
}

export function showCards(page: Page): void {
  const words = dialogWords(page);
  const { cards } = page;
  const figureOf = ({ id, copies, opens }: Row): HTMLElement => {
    const caption = copies > 0 ? words.copies(copies) : words.opensIn(opens);
    return html("figure", {}, cards.face(id), html("figcaption", {}, caption));
  };
  const suits = new Set(cards.rows.map(({ suit }) => suit).filter((suit) => suit !== "goods"));
  const sections = [...suits].flatMap((suit) => [
    html("h3", {}, words.suits[suit]),
    html(
      "div",
      { class: "gallery" },
      ...cards.rows.filter((row) => row.suit === suit).map(figureOf),
    ),
  ]);
  const dialog = showDialog(words, words.allCards, ...sections);
  dialog.classList.add("gallery-dialog");
  letKeysScroll(dialog);
}

// An entry of the log, as a sentence.

import type { Card, Event, Report } from "bridge/town";
import type { Page } from "../page.ts";
import { nameOf } from "../seats.ts";

/** By name where they may be seen, and else by number. */
export function cardsText({ words, cards }: Page, pile: Card[]): string {
  if (pile.includes("hidden")) return words.cardCount(pile.length);
  const goods = pile.filter((card) => card === "goods").length;
  const names = pile.filter((card) => card !== "goods").map(cards.name);
  return words.list(goods > 0 ? [...names, words.goodsCount(goods)] : names);
}

/** Empty for no events. */
export function entryText(page: Page, report: Report, events: Event[]): string {
  const { words } = page;
  const [first] = events;
  if (!first) return "";
  const name = nameOf(words, report, first.seat);
  if (first.kind === "roundBegan") {
    const wage = report.table.wages[first.amount - 1] ?? 0;
    return words.roundBegan(first.amount, wage, cardsText(page, first.cards));
  }
  const deeds = events.flatMap(({ kind, amount, cards }) =>
    kind === "sent" || kind === "used" || kind === "roundBegan"
      ? []
      : [words.deeds[kind](amount, cardsText(page, cards))],
  );
  const isWork = first.kind === "sent" || first.kind === "used";
  return words.entry(name, isWork ? cardsText(page, first.cards) : "", deeds);
}

// A group of cards or workplaces as buttons. Each keeps its button, and so its focus, while it lasts.

import type { Card, Piece, Report } from "bridge/town";
import { html } from "../../../shell/dom.ts";
import { sentences } from "../../../shell/words/format.ts";
import type { Page } from "../page.ts";
import { nameOf } from "../seats.ts";
import { refusalText } from "../words/errors.ts";

/** Fills a new button, and returns what is to be done at each change. */
export type Decorate = (button: HTMLElement, card: Card) => (piece: Piece) => void;

interface Shown {
  button: HTMLElement;
  piece: Piece;
  update: ReturnType<Decorate>;
}

function labelOf(page: Page, report: Report, piece: Piece): string {
  const { words, cards } = page;
  const { card, mark, refusal, workers, spot, count, given } = piece;
  if (card === "hidden") return words.faceDown;
  const staff = workers.map((seat) => nameOf(words, report, seat));
  return sentences(
    words.sentence(card === "goods" ? words.goodsCount(count) : cards.name(card)),
    card === "goods" && given > 0 ? words.goodsGiven(given) : undefined,
    spot.zone === "public" ? undefined : cards.facts(card),
    cards.effect(card),
    staff.length > 0 ? words.workedBy(words.list(staff)) : undefined,
    mark === "open" ? words.canBeChosen : refusal && refusalText(page, refusal),
  );
}

/** Returns the way to show pieces in `group`, in the order given. */
export function createPieces(
  page: Page,
  group: HTMLElement,
  decorate: Decorate,
): (report: Report, pieces: Piece[]) => void {
  let shown = new Map<string, Shown>();

  function create(piece: Piece): Shown {
    const button = html("button", { type: "button", class: "piece" });
    const made = { button, piece, update: decorate(button, piece.card) };
    button.addEventListener("click", () => page.run(() => page.rust.press(made.piece.spot)));
    return made;
  }

  /** Tab stops once in each group. */
  function setTabStop(): void {
    const buttons = [...shown.values()].map(({ button }) => button);
    const stop =
      buttons.find((button) => button === document.activeElement) ??
      buttons.find(({ dataset }) => dataset.mark === "open") ??
      buttons[0];
    for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
  }
  group.addEventListener("focusin", setTabStop);

  return (report, pieces) => {
    const next = new Map<string, Shown>();
    for (const piece of pieces) {
      let key = piece.card;
      while (next.has(key)) key += "+";
      next.set(key, Object.assign(shown.get(key) ?? create(piece), { piece }));
    }
    for (const [key, { button }] of shown) {
      if (!next.has(key)) button.remove();
    }
    shown = next;

    for (const [index, { button, piece, update }] of [...shown.values()].entries()) {
      if (group.children[index] !== button)
        group.insertBefore(button, group.children[index] ?? null);
      const { mark, isPointed, spot, card } = piece;
      const isLookedAt = JSON.stringify(report.focus?.spot) === JSON.stringify(spot);
      Object.assign(button.dataset, { card, mark });
      button.classList.toggle("pointed", isPointed);
      button.classList.toggle("looked-at", isLookedAt);
      button.title = labelOf(page, report, piece);
      button.setAttribute("aria-label", button.title);
      button.setAttribute("aria-pressed", String(mark === "chosen" || mark === "given"));
      update(piece);
    }
    setTabStop();
  };
}

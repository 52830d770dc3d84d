// Under the table: the guide, what is asked, the cards in the hand, and the buttons.

import type { Piece, Report } from "bridge/town";
import { byId, html, setChildren } from "../../../shell/dom.ts";
import { button } from "../../../shell/ui/controls.ts";
import { symbol } from "../art/symbols.ts";
import type { Page, Show } from "../page.ts";
import { followedSeat } from "../seats.ts";
import { createPieces } from "../table/pieces.ts";
import { promptOf } from "../words/prompt.ts";
import { buildActions } from "./actions.ts";
import type { Log } from "./log.ts";

function buildCardRow(
  page: Page,
  id: string,
  label: string,
): { element: HTMLElement; show(report: Report, pieces: Piece[]): void } {
  const { cards } = page;
  const element = html("div", { id, class: "cards", role: "group", "aria-label": label });
  const show = createPieces(page, element, (made, card) => {
    const [amount, badge] = [html("b", { class: "amount" }), html("b", { class: "badge" })];
    made.append(cards.face(card), amount, badge);
    return ({ spot, mark, count, given }) => {
      // Each building that can be sold shows what it would bring.
      const isSale = spot.zone === "town";
      setChildren(
        amount,
        ...(isSale ? [symbol("coin"), `+${cards.row(card).worth}`] : [`×${count}`]),
      );
      amount.hidden = !isSale && card !== "goods";
      badge.hidden = mark !== "chosen" && mark !== "given";
      badge.textContent = mark === "chosen" || isSale ? "✓" : `−${given}`;
    };
  });
  return { element, show };
}

/** What is chosen from, other than the hand: revealed cards, or buildings to sell. */
function offerIn({ task, table, viewer }: Report): Piece[] {
  if (task.kind === "choose" && task.need.kind === "sell") {
    return table.players[viewer ?? 0]?.buildings.filter(({ mark }) => mark !== "barred") ?? [];
  }
  const isOwn = viewer !== undefined && table.players[viewer]?.due?.kind === "pick";
  return isOwn ? table.revealed : [];
}

export function buildDock(page: Page, log: Log): Show {
  const { words, settings } = page;
  const lesson = html("p");
  const skip = button(words.skipGuide, () => settings.choose({ townGuide: "unguided" }));
  const guide = html("div", { id: "guide" }, lesson, skip);
  const prompt = html("div", { id: "prompt" });
  const offer = buildCardRow(page, "offer", words.offer);
  const hand = buildCardRow(page, "hand", words.hand);
  const backs = html("div", { id: "backs", class: "cards", "aria-hidden": "true" });
  const actions = buildActions(page, log.toggle);
  byId("dock").before(guide);
  byId("dock").append(offer.element, prompt, hand.element, backs, ...actions.rows);
  hand.element.dataset.empty = words.emptyHand;

  return (report) => {
    const { table, viewer, task } = report;
    guide.hidden = report.lesson === undefined;
    lesson.textContent = report.lesson ? words.lessons[report.lesson] : "";

    const { headline, card, note, isWarning } = promptOf(page, report);
    const aside = card || note ? undefined : log.latest();
    setChildren(
      prompt,
      html("p", { class: "headline" }, headline),
      card && html("p", {}, html("b", {}, card.name), " · ", card.text),
      note && html("p", { class: isWarning && "warning" }, note),
      aside && html("p", { class: "aside" }, aside),
    );

    const offered = offerIn(report);
    offer.show(report, offered);
    offer.element.hidden = offered.length === 0;
    hand.show(report, table.hand);
    const isResult = table.phase === "result";
    hand.element.hidden = viewer === undefined || isResult || offered[0]?.spot.zone === "town";
    backs.hidden = viewer !== undefined || isResult;
    const count = backs.hidden ? 0 : (table.players[followedSeat(report)]?.cards ?? 0);
    backs.replaceChildren(...Array.from({ length: count }, () => page.cards.face("hidden")));
    byId("dock").dataset.need = task.kind === "choose" ? task.need.kind : task.kind;
    if (task.kind === "choose" && task.isHint) {
      // Not `scrollIntoView`, which would move the post around an embed too.
      const chosen = byId("dock").querySelector<HTMLElement>("[aria-pressed=true].piece");
      chosen?.parentElement?.scrollTo({ left: chosen.offsetLeft - chosen.offsetWidth / 2 });
    }
    actions.show(report);
  };
}

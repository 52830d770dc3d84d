// A replay's moves as buttons. Only those near the current one exist, so any length is instant.

import type { ListedMove, Listing, MoveReview } from "bridge/mines";
import { html, setChildren } from "../../../shell/dom.ts";
import { button } from "../../../shell/ui/controls.ts";
import { secondsText } from "../words/format.ts";
import { hasSign, moveText, SIGNS, verdictText } from "./move-text.ts";
import type { ReplayWords } from "./words.ts";

/** The list holds the current move's block, and the blocks before and after it. */
const BLOCK = 100;

export interface MoveList {
  element: HTMLElement;
  /** Marks the move of that number. Before the first, none. */
  show(count: number): void;
}

function verdictSign(words: ReplayWords, review: MoveReview | undefined): HTMLElement | undefined {
  if (!review || !hasSign(review.verdict)) return undefined;
  const sign = SIGNS[review.verdict];
  const text = review.verdict === "proven" ? sign : `${sign} ${review.percent}%`;
  const label = verdictText(words, review);
  return html("b", { class: review.verdict, role: "img", "aria-label": label }, text);
}

export function moveList(
  words: ReplayWords,
  listingFrom: (skipped: number, count: number) => Listing,
  seek: (count: number) => void,
): MoveList {
  const element = html("ol", { class: "moves", "aria-label": words.moves });
  let first = -1;

  function item(move: ListedMove, number: number, hasComment: boolean): HTMLElement {
    const row = button(undefined, () => seek(number));
    setChildren(
      row,
      html("small", {}, String(number)),
      html("span", {}, ` ${moveText(words, move)} `),
      hasComment && html("b", { class: "said", role: "img", "aria-label": words.commented }, "❝"),
      verdictSign(words, move.review),
      html("small", {}, ` ${secondsText(words, move.millis, 1)}`),
    );
    return html("li", {}, row);
  }

  /** Not scrollIntoView, which would scroll the host's page too. */
  function centreOn(row: HTMLElement): void {
    const left = row.offsetLeft + (row.offsetWidth - element.clientWidth) / 2;
    const top = row.offsetTop + (row.offsetHeight - element.clientHeight) / 2;
    element.scrollTo(left, top);
  }

  function show(count: number): void {
    const hadFocus = element.contains(document.activeElement);
    const wantedFirst = Math.max(0, Math.floor(count / BLOCK) - 1) * BLOCK;
    if (wantedFirst !== first) {
      first = wantedFirst;
      const listing = listingFrom(first, 3 * BLOCK);
      const commented = new Set(listing.commented);
      const items = listing.moves.map((move, offset) => {
        const number = first + offset + 1;
        return item(move, number, commented.has(number));
      });
      setChildren(element, ...items);
    }
    const rows = [...element.querySelectorAll("button")];
    const current = rows[count - 1 - first];
    const tabStop = current ?? rows[0];
    for (const row of rows) {
      row.setAttribute("aria-current", String(row === current));
      row.tabIndex = row === tabStop ? 0 : -1;
    }
    if (!tabStop) return;
    if (hadFocus) tabStop.focus({ preventScroll: true });
    centreOn(tabStop);
  }

  return { element, show };
}

// The way to what is out of sight, where the table is too large for the screen.

import type { Report } from "bridge/town";
import { html } from "../../../shell/dom.ts";
import { hasKind } from "../../../shell/tagged.ts";
import { button, icon } from "../../../shell/ui/controls.ts";
import type { Page, Show } from "../page.ts";

const OWN_WORKPLACE = ".town [data-mark=open]";

/** Within the table only. `scrollIntoView` would move the post around an embed too. */
export function bringIntoView(table: HTMLElement, part: Element | null | undefined): void {
  if (!part) return;
  const [outer, inner] = [table.getBoundingClientRect(), part.getBoundingClientRect()];
  const margin = 8;
  const [above, below] = [inner.top - outer.top - margin, inner.bottom - outer.bottom + margin];
  table.scrollBy({ top: Math.min(above, Math.max(below, 0)) });
}

/** It comes after the table has been shown. */
export function followScrolling({ board, words }: Page): Show {
  const label = html("span");
  const toTown = button(icon("down"), () =>
    bringIntoView(board, board.querySelector(OWN_WORKPLACE)?.closest(".town")),
  );
  let wasChoosing = false;
  let isSending = false;
  toTown.id = "to-town";
  toTown.append(label);
  board.after(toTown);

  function offerTown(): void {
    const free = [...board.querySelectorAll(OWN_WORKPLACE)];
    const { bottom } = board.getBoundingClientRect();
    const isBelow = (piece: Element): boolean => piece.getBoundingClientRect().bottom > bottom;
    toTown.hidden = !isSending || !free.some(isBelow);
    label.textContent = words.workInTown(free.length);
  }
  board.addEventListener("scroll", offerTown);
  new ResizeObserver(offerTown).observe(board);

  return ({ task, news, focus }: Report) => {
    const isChoosing = task.kind === "choose";
    const isNewTurn = isChoosing && !wasChoosing && !focus;
    wasChoosing = isChoosing;
    isSending = isChoosing && task.need.kind === "send" && !task.place;
    if (isNewTurn || hasKind(news, "began", "ended")) board.scrollTo({ top: 0 });
    if (isChoosing && task.isHint) bringIntoView(board, board.querySelector("[data-mark=chosen]"));
    if (!focus) bringIntoView(board, board.querySelector(".pointed"));
    offerTown();
  };
}

// The way to what is out of sight, where the table is too large for the screen.

import type { Report } from "bridge/town";
import { hasKind } from "../../../shell/tagged.ts";
import type { Page, Show } from "../page.ts";

const FADE_PIXELS = 24;

/** Within the table only. `scrollIntoView` would move the post around an embed too. */
export function bringIntoView(table: HTMLElement, part: Element | null | undefined): void {
  if (!part) return;
  const [outer, inner] = [table.getBoundingClientRect(), part.getBoundingClientRect()];
  const margin = 14;
  const [above, below] = [inner.top - outer.top - margin, inner.bottom - outer.bottom + margin];
  table.scrollBy({ top: Math.min(above, Math.max(below, 0)) });
}

/** It comes after the table has been shown. */
export function followScrolling({ board }: Page): Show {
  let wasChoosing = false;

  /** A phone shows no scroll bar, so the table fades where it goes on. */
  function showIfMore(): void {
    const hidden = board.scrollHeight - board.clientHeight - board.scrollTop;
    board.classList.toggle("goes-on", hidden > FADE_PIXELS);
  }
  board.addEventListener("scroll", showIfMore);
  new ResizeObserver(showIfMore).observe(board);

  return ({ task, news, focus }: Report) => {
    const isChoosing = task.kind === "choose";
    const isNewTurn = isChoosing && !wasChoosing && !focus;
    wasChoosing = isChoosing;
    if (isNewTurn || hasKind(news, "began", "ended")) board.scrollTo({ top: 0 });
    if (isChoosing && task.isHint)
      bringIntoView(board, board.querySelector(".tiles [data-mark=chosen]"));
    if (!focus) bringIntoView(board, board.querySelector(".tiles .pointed"));
    showIfMore();
  };
}

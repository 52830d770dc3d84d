// A run waits while the reader is elsewhere.

import type { Page } from "../page.ts";

/** With less of the board on screen than this, it has been scrolled away. */
const LEAST_IN_VIEW = 0.4;

/** Returns the way to ask whether the board is in view. While it is not, keys are the page's. */
export function watchAttention({ board, command, latest }: Page): () => boolean {
  let isInView = true;

  function pause(): void {
    if (latest().isGoing) command("pause");
  }

  function onScrolled(entries: IntersectionObserverEntry[]): void {
    isInView = (entries.at(-1)?.intersectionRatio ?? 1) >= LEAST_IN_VIEW;
    if (!isInView) pause();
  }

  new IntersectionObserver(onScrolled, { threshold: LEAST_IN_VIEW }).observe(board);
  addEventListener("blur", pause);
  board.addEventListener("blur", pause);
  board.addEventListener("webglcontextlost", pause, { capture: true });
  // A click on what little shows is a wish to play.
  addEventListener("click", () => {
    if (!isInView) board.scrollIntoView({ block: "nearest" });
  });
  return () => isInView;
}

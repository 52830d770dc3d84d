// Tells a game when its page is hidden or going, and what other tabs store in its slot.

import type { Loop } from "../loop.ts";
import type { Slot } from "./store.ts";

/** What this needs of a game's Rust. */
export interface Saving<Save> {
  setPageVisible(visible: boolean): void;
  /** The page may not come back. `stored` is there to show whether another tab has played on. */
  saveClock(stored: Save | undefined): void;
  followOtherTab(stored: Save): void;
}

export function watchTabs<Save>(
  { run, onLeave }: { run: Loop<unknown>["run"]; onLeave(save: () => void): void },
  slot: Slot<Save>,
  game: Saving<Save>,
): void {
  function saveClock(): void {
    const stored = slot.read();
    run(() => game.saveClock(stored));
  }

  function followOtherTab(): void {
    const stored = slot.read();
    if (stored) run(() => game.followOtherTab(stored));
  }

  function followVisibility(): void {
    run(() => game.setPageVisible(!document.hidden));
    if (document.hidden) saveClock();
    else followOtherTab();
  }

  if (document.hidden) followVisibility();
  document.addEventListener("visibilitychange", followVisibility);
  addEventListener("storage", ({ key }) => {
    if (key === slot.key) followOtherTab();
  });
  onLeave(saveClock);
}

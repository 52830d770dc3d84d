// Tells a game when it cannot be seen or is going, and what other windows store in its slot.

import type { Loop } from "../loop.ts";
import { hasDialog, onDialogChange } from "../ui/dialog-watch.ts";
import { onClockRequest, requestClock } from "./clock-request.ts";
import type { Slot } from "./store.ts";

/** What this needs of a game's Rust. */
export interface Saving<Save> {
  setPageVisible(visible: boolean): void;
  /** The page may not come back. `stored` is there to show whether another tab has played on. */
  saveClock(stored: Save | undefined): void;
  followOtherTab(stored: Save): void;
  /** The other tab never heard of this game, so it cannot have shelved it. */
  shelveOwnGame(): void;
}

/** Returns the way to make the game follow a change that this page itself made to its slot. */
export function watchTabs<Save>(
  { run, onLeave }: { run: Loop<unknown>["run"]; onLeave(save: () => void): void },
  slot: Slot<Save>,
  game: Saving<Save>,
): () => void {
  const canBeSeen = (): boolean => !document.hidden && !hasDialog();

  function saveClock(): void {
    const stored = slot.read();
    run(() => game.saveClock(stored));
  }

  function followSlot(): void {
    const stored = slot.read();
    if (stored) run(() => game.followOtherTab(stored));
  }

  function askForClock(): void {
    if (slot.text() !== undefined) requestClock(slot.name);
  }

  function followVisibility(): void {
    run(() => game.setPageVisible(canBeSeen()));
    if (canBeSeen()) {
      followSlot();
      askForClock();
    } else {
      saveClock();
    }
  }

  if (canBeSeen()) askForClock();
  else followVisibility();
  document.addEventListener("visibilitychange", followVisibility);
  onDialogChange(followVisibility);
  slot.onChange((wasUnsaved) => {
    if (wasUnsaved) run(game.shelveOwnGame);
    followSlot();
  });
  onClockRequest(slot.name, saveClock);
  onLeave(saveClock);
  return followSlot;
}

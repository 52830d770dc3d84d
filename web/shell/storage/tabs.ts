// Tells a game when it cannot be seen or is going, and what other windows store in its slot.

import type { Loop } from "../loop.ts";
import { hasDialog, onDialogChange } from "../ui/dialog-watch.ts";
import { PREFIX, type Slot, withStorage } from "./store.ts";

/** A window names a save here, for an instant, to have the others store that game's clock. */
const CLOCK_REQUEST = `${PREFIX}clock-request`;

/** What this needs of a game's Rust. */
export interface Saving<Save> {
  setPageVisible(visible: boolean): void;
  /** The page may not come back. `stored` is there to show whether another tab has played on. */
  saveClock(stored: Save | undefined): void;
  followOtherTab(stored: Save): void;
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

  /** A save has the time of the last move. A window that has been open since knows better. */
  function askForClock(): void {
    if (slot.text() === undefined) return;
    withStorage((storage) => {
      storage.setItem(CLOCK_REQUEST, slot.name);
      storage.removeItem(CLOCK_REQUEST);
    });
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
  slot.onChange(followSlot);
  addEventListener("storage", ({ key, newValue }) => {
    if (key === CLOCK_REQUEST && newValue === slot.name) saveClock();
  });
  onLeave(saveClock);
  return followSlot;
}

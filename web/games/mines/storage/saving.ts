// Joins the session to storage. The session decides what is stored, and when.

import type { Save } from "bridge/mines";
import { pruneSaves, saveSlot } from "../../../shell/storage/saves.ts";
import type { Slot } from "../../../shell/storage/store.ts";
import type { MinesShell, Page, Show } from "../page.ts";
import { countResult } from "./statistics.ts";

export function minesSaveSlot(
  shell: MinesShell,
  rust: Page["rust"],
  choices: [string, string][],
): Slot<Save> {
  return saveSlot(shell, choices, { version: 1, isValid: rust.isSave });
}

/** Tells the session of other tabs and of the page's visibility, and returns what does its tasks. */
export function keepSaved(page: Page, slot: Slot<Save>): Show {
  const { rust, run } = page;

  function saveClock(): void {
    const stored = slot.read();
    run(() => rust.saveClock(stored));
  }

  function followOtherTab(): void {
    const stored = slot.read();
    if (stored) run(() => rust.followOtherTab(stored));
  }

  function followVisibility(): void {
    run(() => rust.setPageVisible(!document.hidden));
    if (document.hidden) saveClock();
    else followOtherTab();
  }

  if (document.hidden) followVisibility();
  document.addEventListener("visibilitychange", followVisibility);
  addEventListener("storage", ({ key }) => {
    if (key === slot.key) followOtherTab();
  });
  page.onLeave(saveClock);
  pruneSaves(page.info, slot.key);

  return ({ storage }) => {
    for (const task of storage) {
      if (task.kind === "save") slot.write(rust.save());
      else if (task.kind === "setAside") slot.setAside(task.newer);
      else countResult(page.statistics, task);
    }
  };
}

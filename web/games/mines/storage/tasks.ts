// Does what the session asks of storage.

import type { Save, StorageTask } from "bridge/mines";
import type { Slot } from "../../../shell/storage/store.ts";
import type { Page } from "../page.ts";
import { countResult } from "./statistics.ts";

export function doStorageTasks(page: Page, slot: Slot<Save>, tasks: StorageTask[]): void {
  for (const task of tasks) {
    if (task.kind === "save") slot.write(page.rust.save());
    else if (task.kind === "setAside") slot.setAside(task.newer);
    else if (task.kind === "shelve") page.shelf.add(task.game);
    else countResult(page.statistics, task);
  }
}

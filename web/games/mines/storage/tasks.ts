// Does what the session asks of storage.

import type { StorageTask } from "bridge/mines";
import { openArrivals } from "../../../shell/storage/arrivals.ts";
import type { Page } from "../page.ts";
import { countResult } from "./statistics.ts";

export function doStorageTasks(page: Page, tasks: StorageTask[]): void {
  const { saveSlot, rust } = page;
  for (const task of tasks) {
    if (task.kind === "save") saveSlot.write(rust.save());
    else if (task.kind === "setAside") saveSlot.setAside(task.newer);
    else if (task.kind === "shelve")
      openArrivals(page).add({ home: saveSlot.name, game: task.game });
    else countResult(page.statistics, task);
  }
}

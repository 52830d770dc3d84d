// Opens a dialog, and first fetches the dialogs if need be.

import type { Chunk } from "../../../shell/chunk.ts";
import type { DialogName, Page } from "../page.ts";
import type * as dialogs from "./dialogs.ts";

export function createDialogOpener(page: Page, chunk: Chunk<typeof dialogs>): Page["showDialog"] {
  /** The dialog that the player is waiting for. */
  let awaited: DialogName | undefined;

  // One that came after the player had moved on would take a press that was meant for the board.
  page.board.addEventListener("pointerdown", () => {
    awaited = undefined;
  });
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape") awaited = undefined;
  });

  return async (name) => {
    const show = ({ DIALOGS }: typeof dialogs): void => DIALOGS[name](page);
    awaited = name;
    const module = chunk.loaded() ?? (await page.onDemand.load(chunk));
    if (awaited !== name) return;
    awaited = undefined;
    if (module) show(module);
    else page.onDemand.offerRetry(chunk, show);
  };
}

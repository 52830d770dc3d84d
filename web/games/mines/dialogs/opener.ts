// Does what needs the dialogs' chunk, and first fetches it if need be.

import type { Chunk } from "../../../shell/chunk.ts";
import type { MinesShell } from "../page.ts";
import type * as dialogs from "./dialogs.ts";

type Use = (module: typeof dialogs) => void;

export function createDialogOpener(
  { board, onDemand }: MinesShell,
  chunk: Chunk<typeof dialogs>,
): (use: Use) => Promise<void> {
  /** What the player is waiting for. */
  let awaited: Use | undefined;

  // One that came after the player had moved on would take a press that was meant for the board.
  board.addEventListener("pointerdown", () => {
    awaited = undefined;
  });
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape") awaited = undefined;
  });

  return async (use) => {
    awaited = use;
    const module = chunk.loaded() ?? (await onDemand.load(chunk));
    if (awaited !== use) return;
    awaited = undefined;
    if (module) use(module);
    else onDemand.offerRetry(chunk, use);
  };
}

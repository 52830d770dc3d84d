// Does what needs the dialogs' chunk, and first fetches it if need be.

import type { Chunk } from "../chunk.ts";
import type { OnDemand } from "../on-demand.ts";

type Use<Module> = (module: Module) => void;

export function createDialogOpener<Module>(
  { board, onDemand }: { board: HTMLElement; onDemand: OnDemand },
  chunk: Chunk<Module>,
): (use: Use<Module>) => Promise<void> {
  /** What the player is waiting for. */
  let awaited: Use<Module> | undefined;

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

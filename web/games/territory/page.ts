// What the parts of the page are handed. `wire.ts` makes it.

import type * as bridge from "bridge/territory";
import type { Loop } from "../../shell/loop.ts";
import type { Shell } from "../../shell/shell.ts";
import type { Slot } from "../../shell/storage/store.ts";
import type { Bests } from "./bests.ts";
import type { TerritorySettings } from "./settings.ts";
import type { Words } from "./words/en.ts";

export type TerritoryShell = Shell<Words, TerritorySettings>;

/** The dialogs that something outside them opens. */
export type DialogName = "menu" | "stages" | "help";

export interface Page extends TerritoryShell {
  /** A call that may change anything goes inside `run`. */
  rust: typeof bridge;
  run: Loop<bridge.Report>["run"];
  latest(): bridge.Report;
  command(command: bridge.Command): void;
  bests: Bests;
  saveSlot: Slot<bridge.Save>;
  /** Makes the board follow its save, after a deletion from the shelf. */
  followSave(): void;
  showDialog(name: DialogName): void;
  resumeShelved(id: string): void;
}

/** A part of the page that follows the game. */
export type Show = (report: bridge.Report) => void;

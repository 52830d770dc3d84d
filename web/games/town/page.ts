// What the parts of the page are handed. `wire.ts` makes it.

import type * as bridge from "bridge/town";
import type { Loop } from "../../shell/loop.ts";
import type { Rooms } from "../../shell/room/doorway.ts";
import type { Shell } from "../../shell/shell.ts";
import type { Slot } from "../../shell/storage/store.ts";
import type { Cards } from "./cards.ts";
import type { TownSettings } from "./settings.ts";
import type { Words } from "./words/en.ts";

export type TownShell = Shell<Words, TownSettings>;

/** The dialogs that something outside them opens. */
export type DialogName = "menu" | "newGame" | "help" | "signs";

export interface Page extends TownShell {
  /** A call that may change anything goes inside `run`. */
  rust: typeof bridge;
  run: Loop<bridge.Report>["run"];
  latest(): bridge.Report;
  command(command: bridge.Command): void;
  cards: Cards;
  saveSlot: Slot<bridge.Save>;
  /** Makes the table follow its save, after a deletion from the shelf. */
  followSave(): void;
  rooms: Rooms<bridge.Report>;
  showDialog(name: DialogName): void;
}

/** A part of the page that follows the game. */
export type Show = (report: bridge.Report) => void;

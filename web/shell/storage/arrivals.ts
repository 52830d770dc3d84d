// Games on their way to the shelf. IndexedDB may not finish before a page closes, so a game that
// leaves a save is first written to localStorage. This much is all that a page needs at its start.

import type { GameInfo } from "../game-info.ts";
import type { Entry, Shelved } from "./shelf-database.ts";
import type { Slot, Store } from "./store.ts";
import type { StoredFormat } from "./stored-format.ts";

export interface Arrivals<Game extends Shelved> {
  /** The game is safe when this returns. */
  add(entry: Entry<Game>): void;
  remove(id: string): void;
  all(): Slot<Entry<Game>>[];
}

export function openArrivals<Game extends Shelved>({
  info,
  store,
}: {
  info: GameInfo;
  store: Store;
}): Arrivals<Game> {
  const prefix = `${info.id}:arrival:`;
  const format: StoredFormat<Entry<Game>> = {
    version: 1,
    isValid: ({ game }) => typeof game.id === "string",
  };
  return {
    add: (entry) => store.slot(prefix + entry.game.id, format).write(entry),
    remove: (id) => store.slot(prefix + id, format).remove(),
    all: () => store.slotsUnder(prefix, format),
  };
}

// My games: every game in which the player moved.
//
// A game in play lives in its page's save, which is written at every move. IndexedDB may not finish
// before a page closes, so a game that leaves a save is first written to localStorage, as an
// arrival. Those in saves and arrivals are *loose*, and are copied over before the shelf is read.

import type { Address } from "../address.ts";
import type { GameInfo } from "../game-info.ts";
import { pruneSaves } from "./pruning.ts";
import {
  ENTRY_VERSION,
  type Entry,
  type Query,
  type Shelved,
  shelfDatabase,
} from "./shelf-database.ts";
import { PREFIX, type Slot, type Store } from "./store.ts";
import type { StoredFormat } from "./stored-format.ts";

/** What the shelf needs of a game's Rust. */
export interface Shelving<Save, Game> {
  /** Those of a save's games in which the player moved. */
  gamesOf(save: Save): Game[];
  /** Undefined if the save knows nothing of that game. */
  withoutGame(save: Save, id: string): Save | undefined;
  /** Whether its page has nothing to carry on with. */
  isFinished(save: Save): boolean;
}

export interface Shelf<Game extends Shelved> {
  /** For a game that is leaving this page's save. It is safe when this returns. */
  add(game: Game): void;
  list(query: Query): Promise<Entry<Game>[]>;
  /**
   * Offers a game to `resume`, which says whether it is now the one in play here. Then no other
   * page keeps it, since a game must have one future. False if it was not resumed.
   */
  take(id: string, resume: (game: Game, isHome: boolean) => boolean): Promise<boolean>;
  /** This page's own save may change too. */
  delete(id: string): Promise<void>;
  all(): Promise<Entry<Game>[]>;
  /** Of two copies of a game, the later stays. It rejects, and adds none, if they cannot be kept. */
  import(entries: Entry<Game>[]): Promise<void>;
}

/** Opening it tidies up: it takes in what arrived, and prunes other pages' finished saves. */
export function openShelf<Save extends object, Game extends Shelved>(
  { info, address, store }: { info: GameInfo; address: Address; store: Store },
  ownSlot: Slot<Save>,
  format: StoredFormat<Save>,
  rules: Shelving<Save, Game>,
): Shelf<Game> {
  const database = address.isSaved ? shelfDatabase<Game>(`${PREFIX}${info.id}:shelf`) : undefined;
  const arrivalPrefix = `${info.id}:arrival:`;
  const arrivalFormat: StoredFormat<Entry<Game>> = {
    version: ENTRY_VERSION,
    isValid: ({ game }) => typeof game.id === "string",
  };
  const arrivals = (): Slot<Entry<Game>>[] => store.slotsUnder(arrivalPrefix, arrivalFormat);
  const saves = (): Slot<Save>[] => store.slotsUnder(`${info.savePrefix}:`, format);
  const otherSaves = (): Slot<Save>[] => saves().filter(({ name }) => name !== ownSlot.name);

  function entriesIn(slot: Slot<Save>): Entry<Game>[] {
    const save = slot.peek();
    return save ? rules.gamesOf(save).map((game) => ({ home: slot.name, game })) : [];
  }

  /** False if they are not safe in the database. */
  async function copyOver(entries: Entry<Game>[]): Promise<boolean> {
    if (entries.length === 0) return true;
    try {
      // With no move between two copies, the clock or a hint may still have changed the loose one.
      await database?.put(entries, (game, stored) => game.playedAt >= stored.playedAt);
      return database !== undefined;
    } catch {
      return false;
    }
  }

  /** Empties a slot, unless its games cannot be copied over or it changes meanwhile. */
  async function moveOver(slot: Slot<unknown>, entries: Entry<Game>[]): Promise<void> {
    const text = slot.text();
    if ((await copyOver(entries)) && slot.text() === text) slot.remove();
  }

  async function takeInArrivals(): Promise<void> {
    for (const slot of arrivals()) {
      const entry = slot.peek();
      if (entry) await moveOver(slot, [entry]);
    }
  }

  /** Returns the loose games that the database would not take, the latest first and each once. */
  async function gather(): Promise<Entry<Game>[]> {
    const loose = [
      ...saves().flatMap(entriesIn),
      ...arrivals().flatMap((slot) => slot.peek() ?? []),
    ];
    const latest = distinct(loose.sort(latestFirst));
    return (await copyOver(latest)) ? [] : latest;
  }

  /** With no database, the loose games are all that there is. */
  async function withLoose(read: () => Promise<Entry<Game>[]> | undefined): Promise<Entry<Game>[]> {
    const loose = await gather();
    const stored = (await read()?.catch(() => undefined)) ?? [];
    return distinct([...loose, ...stored].sort(latestFirst));
  }

  function removeFrom(slots: Slot<Save>[], id: string): void {
    for (const slot of slots) {
      const save = slot.peek();
      const without = save && rules.withoutGame(save, id);
      if (without) slot.write({ ...save, ...without });
    }
  }

  void takeInArrivals();
  void pruneSaves(otherSaves(), async (slot) => {
    const save = slot.peek();
    if (save && rules.isFinished(save)) await moveOver(slot, entriesIn(slot));
  });

  return {
    add(game) {
      store.slot(arrivalPrefix + game.id, arrivalFormat).write({ home: ownSlot.name, game });
      void takeInArrivals();
    },
    async list(query) {
      const { unfinishedOnly, after, count } = query;
      const isWanted = ({ game }: Entry<Game>): boolean =>
        (game.unfinished || !unfinishedOnly) &&
        (!after || latestFirst({ game }, { game: after }) > 0);
      return (await withLoose(() => database?.list(query))).filter(isWanted).slice(0, count);
    },
    async take(id, resume) {
      const entries = await withLoose(() =>
        database?.get(id).then((found) => (found ? [found] : [])),
      );
      const entry = entries.find(({ game }) => game.id === id);
      if (!entry || !resume(entry.game, entry.home === ownSlot.name)) return false;
      removeFrom(otherSaves(), id);
      return true;
    },
    async delete(id) {
      removeFrom(saves(), id);
      store.slot(arrivalPrefix + id, arrivalFormat).remove();
      await database?.delete(id).catch(() => undefined);
    },
    all: () => withLoose(() => database?.all()),
    async import(entries) {
      if (entries.length === 0) return;
      if (!database) throw new Error("nothing is saved here");
      await gather();
      await database.put(entries, (game, stored) => game.playedAt > stored.playedAt);
    },
  };
}

/** The order of the database's indexes, reversed. */
function latestFirst({ game: a }: { game: Shelved }, { game: b }: { game: Shelved }): number {
  if (a.playedAt !== b.playedAt) return b.playedAt - a.playedAt;
  return Number(a.id < b.id) - Number(a.id > b.id);
}

/** Keeps the first copy of each game. */
function distinct<Game extends Shelved>(entries: Entry<Game>[]): Entry<Game>[] {
  const byId = new Map<string, Entry<Game>>();
  for (const entry of entries) {
    if (!byId.has(entry.game.id)) byId.set(entry.game.id, entry);
  }
  return [...byId.values()];
}

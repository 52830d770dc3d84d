// My games: every game in which the player moved. It keeps no state, so it can lie in a chunk.
//
// A game in play lives in its page's save, and one that has just left it among the arrivals. Those
// are *loose*, and are copied over to the database before it is read.

import type { Address } from "../address.ts";
import type { GameInfo } from "../game-info.ts";
import { openArrivals } from "./arrivals.ts";
import { requestClock } from "./clock-request.ts";
import { pruneSaves } from "./pruning.ts";
import { type Entry, type Query, type Shelved, shelfDatabase } from "./shelf-database.ts";
import { PREFIX, type Slot, type Store } from "./store.ts";

/** How long another window is given to store its clock. */
const CLOCK_REPLY_MILLIS = 150;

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
  /** Makes room in localStorage: it takes in the arrivals, and other pages' old finished games. */
  tidy(): Promise<void>;
  list(query: Query): Promise<Entry<Game>[]>;
  /**
   * Offers a game to `resume`, which says whether it is now the one in play here. Then no other
   * page keeps it, since a game must have one future. False if it was not resumed.
   */
  take(id: string, resume: (game: Game, isHome: boolean) => boolean): Promise<boolean>;
  /** This and `import` may change this page's own save too. */
  delete(id: string): Promise<void>;
  all(): Promise<Entry<Game>[]>;
  /** Stores games that were described afresh. One that has gone or moved on meanwhile is left. */
  update(entries: Entry<Game>[]): Promise<void>;
  /** Of two copies of a game, the later stays. It rejects, and adds none, if they cannot be kept. */
  import(entries: Entry<Game>[]): Promise<void>;
}

/** `onFailure` is called when the database cannot be read or deleted from. The rest goes on. */
export function openShelf<Save extends object, Game extends Shelved>(
  { info, address, store }: { info: GameInfo; address: Address; store: Store },
  ownSlot: Slot<Save>,
  rules: Shelving<Save, Game>,
  onFailure: () => void,
): Shelf<Game> {
  const database = address.isSaved ? shelfDatabase<Game>(`${PREFIX}${info.id}:shelf`) : undefined;
  const arrivals = openArrivals<Game>({ info, store });
  const saves = (): Slot<Save>[] => store.slotsUnder(`${info.savePrefix}:`, ownSlot.format);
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
  async function moveOver<Value>(slot: Slot<Value>, entries: Entry<Game>[]): Promise<void> {
    const text = slot.text();
    if ((await copyOver(entries)) && slot.text() === text) slot.remove();
  }

  async function takeInArrivals(): Promise<void> {
    for (const slot of arrivals.all()) {
      const entry = slot.peek();
      if (entry) await moveOver(slot, [entry]);
    }
  }

  /** Returns the loose games that the database would not take, the latest first and each once. */
  async function gather(): Promise<Entry<Game>[]> {
    const loose = [
      ...saves().flatMap(entriesIn),
      ...arrivals.all().flatMap((slot) => slot.peek() ?? []),
    ];
    const latest = distinct(loose.sort(latestFirst));
    return (await copyOver(latest)) ? [] : latest;
  }

  /** With no database, the loose games are all that there is. */
  async function withLoose(read: () => Promise<Entry<Game>[]> | undefined): Promise<Entry<Game>[]> {
    const loose = await gather();
    try {
      const stored = (await read()) ?? [];
      return distinct([...loose, ...stored].sort(latestFirst));
    } catch {
      onFailure();
      return loose;
    }
  }

  async function find(id: string): Promise<Entry<Game> | undefined> {
    const entries = await withLoose(() =>
      database?.get(id).then((found) => (found ? [found] : [])),
    );
    return entries.find(({ game }) => game.id === id);
  }

  function removeFrom(slots: Slot<Save>[], id: string): void {
    for (const slot of slots) {
      const save = slot.peek();
      const without = save && rules.withoutGame(save, id);
      if (without) slot.write({ ...save, ...without });
    }
  }

  return {
    async tidy() {
      await takeInArrivals();
      await pruneSaves(otherSaves(), async (slot) => {
        const save = slot.peek();
        if (save && rules.isFinished(save)) await moveOver(slot, entriesIn(slot));
      });
    },
    async list(query) {
      const { unfinishedOnly, after, count } = query;
      const isWanted = ({ game }: Entry<Game>): boolean =>
        (game.unfinished || !unfinishedOnly) &&
        (!after || latestFirst({ game }, { game: after }) > 0);
      return (await withLoose(() => database?.list(query))).filter(isWanted).slice(0, count);
    },
    async take(id, resume) {
      let entry = await find(id);
      if (entry && entry.home !== ownSlot.name) {
        requestClock(entry.home);
        await new Promise((resolve) => setTimeout(resolve, CLOCK_REPLY_MILLIS));
        entry = await find(id);
      }
      if (!entry || !resume(entry.game, entry.home === ownSlot.name)) return false;
      removeFrom(otherSaves(), id);
      return true;
    },
    async delete(id) {
      removeFrom(saves(), id);
      arrivals.remove(id);
      await database?.delete(id).catch(onFailure);
    },
    all: () => withLoose(() => database?.all()),
    async update(entries) {
      // If it fails, they are only described again the next time.
      await database
        ?.put(entries, (game, stored) => game.playedAt === stored.playedAt, true)
        .catch(() => undefined);
    },
    async import(entries) {
      if (entries.length === 0) return;
      if (!database) throw new Error("nothing is saved here");
      await gather();
      await database.put(entries, (game, stored) => game.playedAt > stored.playedAt);
      // One move in an outdated copy would make it the later one.
      const playedAt = new Map(entries.map(({ game }) => [game.id, game.playedAt]));
      for (const { game } of saves().flatMap(entriesIn)) {
        if (game.playedAt < (playedAt.get(game.id) ?? 0)) removeFrom(saves(), game.id);
      }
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

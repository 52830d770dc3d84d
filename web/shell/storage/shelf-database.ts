// The shelf's IndexedDB: one database for each game, with an entry for each game that was played.

import { type IDBPDatabase, openDB } from "idb";

const ENTRY_VERSION = 1;

/** What the shelf needs to know of a played game. The rest of it is that game's own business. */
export interface Shelved {
  id: string;
  /** When the player last moved in it, in milliseconds since 1970. */
  playedAt: number;
  unfinished: boolean;
  /** All that it takes to resume it. The rest can be worked out from this. */
  saved: { id?: string };
}

export interface Entry<Game extends Shelved> {
  /** The name of the save that it was last played in. */
  home: string;
  game: Game;
}

export interface Query {
  unfinishedOnly: boolean;
  /** The last game of the list so far. */
  after?: Shelved;
  count: number;
}

/** Each of these rejects where the browser refuses IndexedDB, or it is full. */
export interface ShelfDatabase<Game extends Shelved> {
  /** All or none. `replaces` says whether a game takes the place of the copy that is there. */
  put(
    entries: Entry<Game>[],
    replaces: (game: Game, stored: Game) => boolean,
    addsNone?: boolean,
  ): Promise<void>;
  get(id: string): Promise<Entry<Game> | undefined>;
  /** The latest first. It reads no more than it returns, however many there are. */
  list(query: Query): Promise<Entry<Game>[]>;
  all(): Promise<Entry<Game>[]>;
  delete(id: string): Promise<void>;
}

function createStores(database: IDBPDatabase): void {
  const games = database.createObjectStore("games", { keyPath: "game.id" });
  games.createIndex("all", ["game.playedAt", "game.id"]);
  // An index leaves out the entries that lack its field.
  games.createIndex("unfinished", ["leftAt", "game.id"]);
}

export function shelfDatabase<Game extends Shelved>(name: string): ShelfDatabase<Game> {
  /** A connection that stayed open would hold up a later release's upgrade. */
  async function use<Result>(task: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
    const database = await openDB(name, 1, { upgrade: createStores });
    return task(database).finally(() => database.close());
  }

  return {
    put: (entries, replaces, addsNone) =>
      use(async (database) => {
        // Strict, since the caller then lets go of its own copies.
        const { store, done } = database.transaction("games", "readwrite", {
          durability: "strict",
        });
        const putAll = async (): Promise<void> => {
          for (const { home, game } of entries) {
            const stored = await store.get(game.id);
            if (stored ? !replaces(game, stored.game) : addsNone) continue;
            const leftAt = game.unfinished ? game.playedAt : undefined;
            await store.put({ version: ENTRY_VERSION, home, game, leftAt });
          }
        };
        await Promise.all([putAll(), done]);
      }),
    get: (id) => use((database) => database.get("games", id)),
    list: ({ unfinishedOnly, after, count }) =>
      use(async (database) => {
        const index = database
          .transaction("games")
          .store.index(unfinishedOnly ? "unfinished" : "all");
        const range = after && IDBKeyRange.upperBound([after.playedAt, after.id], true);
        const entries: Entry<Game>[] = [];
        let cursor = await index.openCursor(range, "prev");
        while (cursor && entries.length < count) {
          entries.push(cursor.value);
          cursor = await cursor.continue();
        }
        return entries;
      }),
    all: () => use((database) => database.getAll("games")),
    delete: (id) => use((database) => database.delete("games", id)),
  };
}

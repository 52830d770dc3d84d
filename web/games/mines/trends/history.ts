// Reads the shelf into the chunk's wasm.

import type { ShelvedGame } from "bridge/mines";
import { Games } from "bridge/mines-results";
import { shelfOf } from "../../../shell/storage/page-shelf.ts";
import type { Entry } from "../../../shell/storage/shelf-database.ts";
import type { Page } from "../page.ts";
import { replayGame } from "../shelved-game.ts";
import { dayOf } from "./days.ts";

const SLICE_MILLIS = 24;

export interface History {
  games: Games;
  /** The level of the daily board that was played last. */
  dailyLevel: ShelvedGame["level"];
  /** Closes the dialog, and shows that game's moves. */
  replay(id: string): void;
}

/** Whether it ended before the shelf kept results. */
function lacksResult(game: ShelvedGame): boolean {
  return game.saved.counted && !("logic" in game);
}

/** Each is replayed, so this leaves room to paint. Returns the entries that it has changed. */
async function addResults({ rust }: Page, entries: Entry<ShelvedGame>[]): Promise<typeof entries> {
  const outdated = entries.filter(({ game }) => lacksResult(game));
  let sliceEnd = performance.now() + SLICE_MILLIS;
  for (const entry of outdated) {
    entry.game = rust.importedGame(entry.game.saved) ?? entry.game;
    if (performance.now() > sliceEnd) {
      await new Promise((resolve) => setTimeout(resolve));
      sliceEnd = performance.now() + SLICE_MILLIS;
    }
  }
  return outdated;
}

export async function readHistory(page: Page): Promise<History> {
  const shelf = shelfOf(page);
  const entries = await shelf.all();
  await shelf.update(await addResults(page, entries));

  const games = new Games();
  for (const { game } of entries) {
    const { id, playedAt, level, daily, status, result } = game;
    const day = daily === undefined ? undefined : dayOf(Date.parse(daily));
    games.add({ id, playedAt, level, day, cleared: status === "won", result });
  }
  return {
    games,
    dailyLevel: entries.find(({ game }) => game.daily)?.game.level,
    replay: (id) => replayGame(page, entries.find(({ game }) => game.id === id)?.game.saved),
  };
}

// Settings, statistics and My games as one file.

import type { SavedGame, ShelvedGame } from "bridge/mines";
import type { Entry } from "../../../shell/storage/shelf-database.ts";
import { parse } from "../../../shell/storage/stored-format.ts";
import type { Page } from "../page.ts";
import { areLayouts, type KnownLayouts } from "./layouts.ts";
import type { MinesSettings } from "./settings.ts";
import { shelfOf } from "./shelf.ts";
import {
  mergeStatistics,
  readStatistics,
  STATISTICS_FORMAT,
  type Statistics,
} from "./statistics.ts";

const VERSION = 1;
/** Some 15,000 expert games. */
const MOST_BYTES = 128 * 1024 * 1024;
const SLICE_MILLIS = 24;

interface Backup {
  settings: Partial<MinesSettings>;
  statistics: Statistics;
  /** The first release's files have neither of these. */
  games?: { home: string; saved: SavedGame }[];
  layouts?: KnownLayouts;
}

export type ImportResult = "imported" | "newer" | "damaged" | "tooLarge" | "noRoom";

export async function exportBackup(page: Page): Promise<string> {
  const entries = await shelfOf(page).all();
  const backup: Backup = {
    settings: page.settings.stored(),
    statistics: readStatistics(page.statistics),
    games: entries.map(({ home, game }) => ({ home, saved: game.saved })),
    layouts: page.layouts.all(),
  };
  return JSON.stringify({ version: VERSION, ...backup }, undefined, 2);
}

/** Rust replays each, and so takes no summary at its word. Undefined if one cannot be read. */
async function readGames(
  { rust }: Page,
  games: Backup["games"] = [],
): Promise<Entry<ShelvedGame>[] | undefined> {
  const entries: Entry<ShelvedGame>[] = [];
  let sliceEnd = performance.now() + SLICE_MILLIS;
  for (const { home, saved } of games) {
    const game = rust.shelvedGameOf(saved);
    if (!game) return undefined;
    entries.push({ home, game });
    if (performance.now() > sliceEnd) {
      await new Promise((resolve) => setTimeout(resolve));
      sliceEnd = performance.now() + SLICE_MILLIS;
    }
  }
  return entries;
}

/** Changes nothing unless the whole file is good. */
export async function importBackup(page: Page, file: File): Promise<ImportResult> {
  if (file.size > MOST_BYTES) return "tooLarge";
  const parsed = parse<Backup>(await file.text(), {
    version: VERSION,
    isValid: ({ settings, statistics, games = [], layouts = [] }) =>
      page.settings.format.isValid(settings) &&
      STATISTICS_FORMAT.isValid(statistics) &&
      games.every(({ home }) => typeof home === "string") &&
      areLayouts(layouts),
  });
  if (!("value" in parsed)) return parsed.newer ? "newer" : "damaged";
  const { settings, statistics, games, layouts } = parsed.value;
  const entries = await readGames(page, games);
  if (!entries) return "damaged";
  try {
    await shelfOf(page).import(entries);
  } catch {
    return "noRoom";
  }
  if (layouts) page.layouts.merge(layouts, page.rust.joinFacts);
  mergeStatistics(page.statistics, statistics);
  page.settings.choose(settings);
  return "imported";
}

// Settings and statistics as one file.

import { parse } from "../../../shell/storage/stored-format.ts";
import type { Page } from "../page.ts";
import type { MinesSettings } from "./settings.ts";
import {
  mergeStatistics,
  readStatistics,
  STATISTICS_FORMAT,
  type Statistics,
} from "./statistics.ts";

const VERSION = 1;

interface Backup {
  settings: Partial<MinesSettings>;
  statistics: Statistics;
}

export function exportBackup({ settings, statistics }: Page): string {
  const backup: Backup = { settings: settings.stored(), statistics: readStatistics(statistics) };
  return JSON.stringify({ version: VERSION, ...backup }, undefined, 2);
}

/** Changes nothing unless the whole file is good. */
export function importBackup(page: Page, text: string): "imported" | "newer" | "damaged" {
  const parsed = parse<Backup>(text, {
    version: VERSION,
    isValid: ({ settings, statistics }) =>
      page.settings.format.isValid(settings) && STATISTICS_FORMAT.isValid(statistics),
  });
  if (!("value" in parsed)) return parsed.newer ? "newer" : "damaged";
  mergeStatistics(page.statistics, parsed.value.statistics);
  page.settings.store(parsed.value.settings);
  return "imported";
}

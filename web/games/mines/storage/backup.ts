// Settings and statistics as one file.

import {
  changeSettings,
  type Settings,
  settingsFormat,
  storedSettings,
} from "../../../shell/storage/settings.ts";
import { type Format, parse } from "../../../shell/storage/store.ts";
import {
  mergeStatistics,
  type Statistics,
  statisticsFormat,
  storedStatistics,
} from "./statistics.ts";

interface Backup {
  settings: Partial<Settings>;
  statistics: Statistics;
}

const format: Format<Backup> = {
  version: 1,
  isValid: ({ settings, statistics }) =>
    settingsFormat.isValid(settings) && statisticsFormat.isValid(statistics),
};

export function exportBackup(): string {
  const backup: Backup = { settings: storedSettings(), statistics: storedStatistics() };
  return JSON.stringify({ version: format.version, ...backup }, undefined, 2);
}

/** Changes nothing unless the whole file is good. */
export function importBackup(text: string): "imported" | "newer" | "damaged" {
  const parsed = parse(text, format);
  if (!("value" in parsed)) return parsed.newer ? "newer" : "damaged";
  mergeStatistics(parsed.value.statistics);
  changeSettings(parsed.value.settings);
  return "imported";
}

// Export and Import, with what the minesweeper adds to the file: its statistics, its layouts, and
// the school's progress.

import type { ShelvedGame } from "bridge/mines";
import type { Progress } from "bridge/mines-school";
import { type BackupRules, openBackup } from "../../../shell/storage/backup.ts";
import { shelfOf } from "../../../shell/storage/page-shelf.ts";
import { parse } from "../../../shell/storage/stored-format.ts";
import { backupButtons } from "../../../shell/ui/backup-buttons.ts";
import type { OutcomeLine } from "../../../shell/ui/dialog.ts";
import type { Page } from "../page.ts";
import { areLayouts, type KnownLayouts } from "../storage/layouts.ts";
import { addSchoolCopies, SCHOOL_FORMAT, schoolCopies } from "../storage/school.ts";
import {
  mergeStatistics,
  readStatistics,
  STATISTICS_FORMAT,
  type Statistics,
} from "../storage/statistics.ts";

interface Results {
  statistics: Statistics;
  /** The first release's files have none. */
  layouts?: KnownLayouts;
  school?: Progress[];
}

function isSchoolCopy(copy: Progress): boolean {
  return "value" in parse(JSON.stringify(copy), SCHOOL_FORMAT);
}

function backupRules(page: Page): BackupRules<Results, ShelvedGame> {
  return {
    own: () => ({
      statistics: readStatistics(page.statistics),
      layouts: page.layouts.all(),
      school: schoolCopies(page.store),
    }),
    isValid: ({ statistics, layouts = [], school = [] }) =>
      STATISTICS_FORMAT.isValid(statistics) && areLayouts(layouts) && school.every(isSchoolCopy),
    merge({ statistics, layouts, school = [] }) {
      mergeStatistics(page.statistics, statistics);
      if (layouts) page.layouts.merge(layouts, page.rust.joinFacts);
      addSchoolCopies(page.store, school);
      page.followSave();
    },
    importedGame: page.rust.importedGame,
  };
}

export function exportAndImport(
  page: Page,
  outcome: OutcomeLine,
  onImported: () => void,
): HTMLElement {
  const backup = openBackup(page, shelfOf(page, outcome.warn), backupRules(page));
  return backupButtons(page, backup, outcome, onImported);
}

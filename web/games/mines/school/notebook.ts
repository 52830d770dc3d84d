// The player's progress. It is always read afresh, since another tab may have added to it.

import * as rust from "bridge/mines-school";
import { shelfOf } from "../../../shell/storage/page-shelf.ts";
import type { Page } from "../page.ts";
import { COPIES_PREFIX, SCHOOL_FORMAT, SCHOOL_SLOT } from "../storage/school.ts";

/** Drills are looked for in this many of the latest games. */
const GAMES_STUDIED = 50;

export interface Notebook {
  read(): rust.Progress;
  /** `change` returns the new progress, or undefined to leave it. */
  update(change: (progress: rust.Progress) => rust.Progress | undefined): void;
  overview(): rust.Overview;
  /** Takes in imported copies, and the games that have ended since last time. */
  catchUp(): Promise<void>;
}

export function openNotebook(page: Page): Notebook {
  const format = { ...SCHOOL_FORMAT, isValid: rust.isProgress };
  const slot = page.store.slot(SCHOOL_SLOT, format);
  const read = (): rust.Progress => slot.read() ?? rust.firstProgress();

  const update: Notebook["update"] = (change) => {
    const changed = change(read());
    if (changed) slot.write(changed);
  };

  async function catchUp(): Promise<void> {
    for (const copySlot of page.store.slotsUnder(COPIES_PREFIX, format)) {
      const copy = copySlot.read();
      if (!copy) continue;
      update((progress) => rust.merged(progress, copy));
      copySlot.remove();
    }
    const entries = await shelfOf(page).list({ unfinishedOnly: false, count: GAMES_STUDIED });
    // A drill from a game that is still going on would be a hint.
    const games = entries.map(({ game }) => game).filter((game) => !game.unfinished);
    for (const [index, { id, saved, playedAt }] of games.entries()) {
      update((progress) =>
        rust.afterStudy(progress, id, saved.record, playedAt, index === 0, Date.now()),
      );
    }
  }

  return { read, update, overview: () => rust.overview(read(), Date.now()), catchUp };
}

// Chess's shelf.

import type { ShelvedGame } from "bridge/chess";
import { openShelf, type Shelf } from "../../../shell/storage/shelf.ts";
import type { Page } from "../page.ts";

export function shelfOf(
  page: Page,
  warn: (text: string) => void = page.alerts.warn,
): Shelf<ShelvedGame> {
  return openShelf(page, page.saveSlot, page.rust, () => warn(page.words.shelfFailed));
}

export async function resumeFromShelf(page: Page, id: string): Promise<void> {
  const { run, rust } = page;
  const isResumed = await shelfOf(page).take(id, (game, isHome) =>
    run(() => rust.resumeShelved(game.saved, isHome)),
  );
  if (!isResumed) page.alerts.warn(page.words.gameIsGone);
}

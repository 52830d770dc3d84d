// The two ways from a dialog to a game on the shelf. Each closes the dialog.

import type { SavedGame } from "bridge/mines";
import { resumeFromShelf } from "../../shell/storage/page-shelf.ts";
import { closeDialog } from "../../shell/ui/dialog.ts";
import type { Page } from "./page.ts";

export async function resumeGame(page: Page, id: string): Promise<void> {
  await resumeFromShelf(page, id);
  closeDialog(page.board);
}

export function replayGame(page: Page, saved: SavedGame | undefined): void {
  const isShown = saved && page.run(() => page.rust.replayShelved(saved));
  if (!isShown) page.alerts.warn(page.words.gameIsGone);
  closeDialog(page.board);
}

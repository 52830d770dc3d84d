// The ways back to a game that has left the board. One leads through the shelf, and takes a moment.

import type { Way } from "bridge/mines";
import type { Page } from "./page.ts";

export async function resumeFromShelf(page: Page, id: string): Promise<void> {
  const { shelf, run, rust } = page;
  const isResumed = await shelf.take(id, (game, isHome) =>
    run(() => rust.resumeShelved(game.saved, isHome)),
  );
  if (!isResumed) page.alerts.warn(page.words.gameIsGone);
}

export function takeWay(page: Page, way: Way): void {
  const { previousGame } = page.latest().game.offers;
  if (way !== "previousGame") page.command(way);
  else if (previousGame) void resumeFromShelf(page, previousGame);
}

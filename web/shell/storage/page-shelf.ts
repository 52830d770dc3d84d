// The shelf as a game's page uses it. It comes with the dialogs.

import type { Address } from "../address.ts";
import type { GameInfo } from "../game-info.ts";
import type { Alerts } from "../ui/alerts.ts";
import type { ShellWords } from "../words/en.ts";
import { openShelf, type Shelf, type Shelving } from "./shelf.ts";
import type { Shelved } from "./shelf-database.ts";
import type { Slot, Store } from "./store.ts";

export interface ShelfPage<Save, Game extends Shelved> {
  info: GameInfo;
  address: Address;
  store: Store;
  words: ShellWords;
  alerts: Alerts;
  saveSlot: Slot<Save>;
  rust: Shelving<Save, Game> & { resumeShelved(saved: Game["saved"], isHome: boolean): boolean };
  run<Result>(action: () => Result): Result;
}

export function shelfOf<Save extends object, Game extends Shelved>(
  page: ShelfPage<Save, Game>,
  warn: (text: string) => void = page.alerts.warn,
): Shelf<Game> {
  return openShelf(page, page.saveSlot, page.rust, () => warn(page.words.shelfFailed));
}

export async function resumeFromShelf<Save extends object, Game extends Shelved>(
  page: ShelfPage<Save, Game>,
  id: string,
): Promise<void> {
  const { run, rust } = page;
  const isResumed = await shelfOf(page).take(id, (game, isHome) =>
    run(() => rust.resumeShelved(game.saved, isHome)),
  );
  if (!isResumed) page.alerts.warn(page.words.gameIsGone);
}

// My games, for a game that has rooms and adds nothing of its own to the export file.

import { addRooms } from "../room/ui/room-list.ts";
import { openBackup } from "../storage/backup.ts";
import { type ShelfPage, shelfOf } from "../storage/page-shelf.ts";
import type { Settings } from "../storage/settings.ts";
import type { Shelved } from "../storage/shelf-database.ts";
import { backupButtons } from "./backup-buttons.ts";
import { outcomeLine, showDialog } from "./dialog.ts";
import { shelfList } from "./shelf-list.ts";
import type { ShelfCard } from "./shelf-row.ts";

type Page<Save, Game extends Shelved, Values> = ShelfPage<Save, Game> &
  Parameters<typeof addRooms>[0] & {
    rust: { importedGame(saved: Game["saved"]): Game | undefined };
    settings: Settings<Values>;
    followSave(): void;
    followLanguage(reason: "imported"): void;
  };

export function showMyGamesDialog<Save extends object, Game extends Shelved, Values>(
  page: Page<Save, Game, Values>,
  cardOf: (game: Game) => ShelfCard,
): void {
  const { words } = page;
  const outcome = outcomeLine();
  const shelf = shelfOf<Save, Game>(page, outcome.warn);
  const list = shelfList(words, shelf, cardOf, page.followSave);
  const backup = openBackup(page, shelf, {
    own: () => ({}),
    isValid: () => true,
    merge: page.followSave,
    importedGame: page.rust.importedGame,
  });
  const buttons = backupButtons(page, backup, outcome, list.refresh);
  const dialog = showDialog(words, words.myGames, list.element, outcome.element, buttons);
  dialog.classList.add("shelf-dialog");
  addRooms(page, list.element);
  void list.refresh();
}

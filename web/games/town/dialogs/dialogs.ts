// Every dialog, by name, and the shelf behind My games. This is a chunk.

import type { DialogName, Page } from "../page.ts";
import { showHelp, showSigns } from "./help.ts";
import { showMenu } from "./menu.ts";
import { showNewGame } from "./new-game.ts";

export { shelfOf } from "../../../shell/storage/page-shelf.ts";

export const DIALOGS: Record<DialogName, (page: Page) => void> = {
  menu: showMenu,
  newGame: showNewGame,
  help: showHelp,
  signs: showSigns,
};

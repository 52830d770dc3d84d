// Every dialog, by name, and the shelf behind My games. This is a chunk.

import { shelfOf } from "../../../shell/storage/page-shelf.ts";
import { adoptSheet } from "../../../shell/ui/sheet.ts";
import type { DialogName, Page } from "../page.ts";
import styles from "../style/dialogs.css?text";
import { openChallenge } from "./challenge.ts";
import { showHelp } from "./help.ts";
import { showMenu } from "./menu.ts";
import { showNewGame } from "./new-game.ts";
import { showShare } from "./share.ts";
import { showStatistics } from "./statistics.ts";

export { resumeFromShelf, shelfOf } from "../../../shell/storage/page-shelf.ts";

export function start(page: Page): void {
  adoptSheet(styles);
  void shelfOf(page).tidy();
}

export const DIALOGS: Record<DialogName, (page: Page) => void> = {
  menu: showMenu,
  newGame: showNewGame,
  help: showHelp,
  share: showShare,
  dailyResult: (page) => showShare(page, { copyResult: true }),
  calendar: (page) => showStatistics(page, "daily"),
  challenge: openChallenge,
};

// Everything that is not worth a place beside the table.

import type { Seat } from "bridge/town";
import { html } from "../../../shell/dom.ts";
import { inviteButton } from "../../../shell/room/ui/invite.ts";
import { resumeFromShelf } from "../../../shell/storage/page-shelf.ts";
import { closeDialog, showDialog } from "../../../shell/ui/dialog.ts";
import { fullScreenItem, group, item } from "../../../shell/ui/menu.ts";
import { showOpenDialog } from "../../../shell/ui/open-dialog.ts";
import { showSettingsDialog } from "../../../shell/ui/settings-dialog.ts";
import { openInput } from "../opening.ts";
import type { Page } from "../page.ts";
import { nameOf } from "../seats.ts";
import { showCards, showHelp } from "./help.ts";
import { showMyGames } from "./my-games.ts";
import { showInvite, showNewGame } from "./new-game.ts";
import { showShare } from "./share.ts";
import { dialogWords } from "./words/words.ts";

function showOpen(page: Page): void {
  showOpenDialog(page.words, dialogWords(page).openPrompt, async (input, outcome) => {
    const failure = await openInput(page, input);
    if (failure) outcome.warn(failure);
    else closeDialog(page.board);
  });
}

function showSettings(page: Page): void {
  const words = dialogWords(page);
  const settingNames = { ...words.settingNames, ...words.townSettings };
  showSettingsDialog(
    { ...page, words: { ...words, settingNames } },
    ["theme", "lang", "sound", "townPace", "townGuide"],
    { ...words.options, ...words.townOptions },
  );
}

/** The computer may sell a friend's buildings at once, so this is not for a slip. */
function askToCover(page: Page, seat: Seat): void {
  const words = dialogWords(page);
  const name = nameOf(words, page.latest(), seat);
  const cover = item(words.cover(name), () => page.run(() => page.rust.cover(seat)));
  showDialog(words, name, html("p", {}, words.coverWarning), cover);
}

export function showMenu(page: Page): void {
  const words = dialogWords(page);
  const report = page.latest();
  const { offers, leftGame, room } = report;
  const record = page.rust.record();
  const covers = (room?.coverable ?? []).map((seat) =>
    item(words.cover(nameOf(words, report, seat)), () => askToCover(page, seat)),
  );
  showDialog(
    words,
    words.menu,
    group(
      item(words.newGame, () => showNewGame(page)),
      inviteButton(page, () => showInvite(page)),
      item(words.myGames, () => showMyGames(page)),
      leftGame && item(words.leftGame, () => resumeFromShelf(page, leftGame)),
      offers.includes("addressGame") && item(words.addressGame, () => page.command("addressGame")),
      record && item(words.share, () => showShare(page, record)),
      item(words.openTitle, () => showOpen(page)),
    ),
    group(
      item(words.howToPlay, () => showHelp(page)),
      item(words.allCards, () => showCards(page)),
      item(words.settings, () => showSettings(page)),
      fullScreenItem(page),
    ),
    group(...covers),
  );
}

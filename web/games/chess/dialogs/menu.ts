// Everything that is not worth a place beside the board.

import type { Command } from "bridge/chess";
import type { Child } from "../../../shell/dom.ts";
import { inviteButton } from "../../../shell/room/ui/invite.ts";
import { resumeFromShelf } from "../../../shell/storage/page-shelf.ts";
import { closeDialog, showDialog } from "../../../shell/ui/dialog.ts";
import { fullScreenItem, group, item } from "../../../shell/ui/menu.ts";
import { showOpenDialog } from "../../../shell/ui/open-dialog.ts";
import { showSettingsDialog } from "../../../shell/ui/settings-dialog.ts";
import { openInput } from "../opening.ts";
import type { Page } from "../page.ts";
import { showHelp } from "./help.ts";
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

export function showMenu(page: Page): void {
  const words = dialogWords(page);
  const { offers, leftGame, activity, terms, board } = page.latest();
  const offered = (command: Command, label: string): Child =>
    offers.includes(command) && item(label, () => page.command(command));
  const isOwn = activity === "contest" || activity === "analysis";
  const isBetweenFriends = terms.opponent === "friend" && page.latest().isLive;
  showDialog(
    words,
    words.menu,
    group(
      offered("claimDraw", words.commands.claimDraw) || offered("offerDraw", words.offerDraw),
      offered("resign", isBetweenFriends ? words.resignAs(words.sides[board.turn]) : words.resign),
      offered("review", words.review),
      offered("analyse", words.analyse),
      activity === "analysis" && item(words.playFromHere, () => showNewGame(page, "shown")),
    ),
    group(
      (isOwn || activity === "room") && item(words.newGame, () => showNewGame(page)),
      inviteButton(page, () => showInvite(page)),
      item(words.myGames, () => showMyGames(page)),
      leftGame && item(words.leftGame, () => resumeFromShelf(page, leftGame)),
      offered("addressGame", words.addressGame),
      item(words.share, () => showShare(page)),
      isOwn && item(words.openTitle, () => showOpen(page)),
    ),
    group(
      item(words.howToPlay, () => showHelp(page)),
      item(words.settings, () =>
        showSettingsDialog(page, ["theme", "lang", "sound"], words.options),
      ),
      fullScreenItem(page),
    ),
  );
}

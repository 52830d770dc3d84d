// Everything that is not worth a place on the HUD.

import type { Child } from "../../../shell/dom.ts";
import { inviteButton } from "../../../shell/room/ui/invite.ts";
import { showDialog } from "../../../shell/ui/dialog.ts";
import { fullScreenItem, group, item } from "../../../shell/ui/menu.ts";
import type { Page } from "../page.ts";
import { drillsDue } from "../storage/school.ts";
import { toggleView } from "../view.ts";
import { showHelp } from "./help.ts";
import { showInvite } from "./invite.ts";
import { showMyGames } from "./my-games.ts";
import { showNewGame } from "./new-game.ts";
import { showOpen } from "./open.ts";
import { showSettings } from "./settings.ts";
import { showShare } from "./share.ts";
import { showStatistics } from "./statistics.ts";

function gameItems(page: Page): Child {
  const { words, command } = page;
  const { offers, paused, exactOdds, activity, room } = page.latest().game;
  const due = drillsDue(page.store);
  const oddsLabel = exactOdds === undefined ? words.showOdds : words.hideOdds;
  // A replay has no dock, where Hint is otherwise.
  const needsHint = offers.hint && activity === "replay";
  return group(
    item(words.chooseLevel, () => showNewGame(page)),
    inviteButton(page, () => showInvite(page)),
    item(words.myGames, () => showMyGames(page)),
    !room &&
      item(due > 0 ? `${words.school} · ${words.drillsDue(due)}` : words.school, () =>
        page.openSchool(),
      ),
    offers.pause && item(paused ? words.resume : words.pause, () => command("pause")),
    offers.odds && item(oddsLabel, () => command("odds")),
    needsHint && item(words.hint, () => command("hint")),
    offers.retry && item(words.retry, () => command("retry")),
    ...offers.ways.map((way) => item(words.ways[way], () => page.takeWay(way))),
    item(words.share, () => showShare(page)),
    item(words.openTitle, () => showOpen(page)),
  );
}

function viewItems(page: Page): Child {
  const { words, control } = page;
  const { flat, zoomed } = page.latest().view;
  const zoom = zoomed ? "fit" : "zoomIn";
  return group(
    item(flat ? words.views.iso : words.views.flat, () => toggleView(page)),
    item(words.rotate, () => control("rotate")),
    item(words[zoom], () => control(zoom)),
    fullScreenItem(page),
  );
}

export function showMenu(page: Page): void {
  const { words } = page;
  const { otherGames } = page.latest().game.offers;
  showDialog(
    words,
    words.menu,
    otherGames && gameItems(page),
    viewItems(page),
    group(
      item(words.howToPlay, () => showHelp(page)),
      otherGames && item(words.statistics, () => showStatistics(page)),
      item(words.settings, () => showSettings(page)),
    ),
  );
}

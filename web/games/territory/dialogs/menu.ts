// Everything that is not worth a place beside the island.

import { closeDialog, showDialog } from "../../../shell/ui/dialog.ts";
import { fullScreenItem, group, item } from "../../../shell/ui/menu.ts";
import { showOpenDialog } from "../../../shell/ui/open-dialog.ts";
import { showSettingsDialog } from "../../../shell/ui/settings-dialog.ts";
import { openInput } from "../opening.ts";
import type { Page } from "../page.ts";
import { togglePace, toggleView } from "../toggles.ts";
import { showHelp } from "./help.ts";
import { showMyGames } from "./my-games.ts";
import { showShare } from "./share.ts";
import { showStages } from "./stages.ts";
import { dialogWords } from "./words/words.ts";

function showOpen(page: Page): void {
  showOpenDialog(page.words, dialogWords(page).openPrompt, async (input, outcome) => {
    const failure = await openInput(page, input);
    if (failure) outcome.warn(failure);
    else closeDialog(page.board);
  });
}

function showSettings(page: Page): void {
  const { options, views, paces } = dialogWords(page);
  const names = { ...options, ...views, ...paces };
  showSettingsDialog(page, ["theme", "lang", "sound", "territoryView", "territoryPace"], names);
}

export function showMenu(page: Page): void {
  const { settings, command } = page;
  const words = dialogWords(page);
  const { status, replay, leftRun, hasLeftAddress, pace } = page.latest();
  const hasBegun = status !== "ready" && !replay;
  const isFlat = settings.get("territoryView") === "flat";
  /** The keys that follow are meant for the island, and not for the Menu button. */
  const play = (label: string, action: () => unknown): HTMLElement =>
    item(label, () => {
      page.board.focus({ preventScroll: true });
      action();
    });
  showDialog(
    words,
    words.menu,
    group(
      item(words.chooseStage, () => showStages(page)),
      item(words.myGames, () => showMyGames(page)),
      hasBegun && play(words.startOver, () => command("again")),
      hasBegun && play(words.watchRun, () => command("watch")),
      leftRun && play(words.leftRun, () => page.resumeShelved(leftRun)),
      hasLeftAddress && play(words.addressGame, () => command("addressGame")),
      item(words.share, () => showShare(page)),
      item(words.openTitle, () => showOpen(page)),
    ),
    group(
      play(isFlat ? words.views.iso : words.views.flat, () => toggleView(page)),
      play(pace === "live" ? words.paces.step : words.paces.live, () => togglePace(page)),
    ),
    group(
      item(words.howToPlay, () => showHelp(page)),
      item(words.settings, () => showSettings(page)),
      fullScreenItem(page),
    ),
  );
}

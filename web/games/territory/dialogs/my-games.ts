// My games: what the shelf's list shows of each run.

import type { ShelvedRun } from "bridge/territory";
import { openBackup } from "../../../shell/storage/backup.ts";
import { resumeFromShelf, shelfOf } from "../../../shell/storage/page-shelf.ts";
import { backupButtons } from "../../../shell/ui/backup-buttons.ts";
import { closeDialog, outcomeLine, showDialog } from "../../../shell/ui/dialog.ts";
import { shelfList } from "../../../shell/ui/shelf-list.ts";
import type { ShelfCard } from "../../../shell/ui/shelf-row.ts";
import { phrases } from "../../../shell/words/format.ts";
import { areScores } from "../bests.ts";
import type { Page } from "../page.ts";
import { shapeOf, sketch } from "../sketch.ts";
import { nameOf, percent, pointsText } from "../words/situation.ts";
import { dialogWords } from "./words/words.ts";

function cardOf(page: Page, run: ShelvedRun): ShelfCard {
  const words = dialogWords(page);

  async function resume(): Promise<void> {
    await resumeFromShelf(page, run.id);
    closeDialog(page.board);
  }

  function watch(): void {
    page.run(() => page.rust.watchShelved(run.saved));
    closeDialog(page.board);
  }

  const ending = run.status === "cleared" ? words.cleared : words.lost;
  const actions = [{ label: words.watch, take: watch }];
  if (run.unfinished) actions.unshift({ label: words.resume, take: resume });
  return {
    picture: sketch(shapeOf(run.arena), shapeOf(run.boundary)),
    title: phrases(nameOf(words, run.title), run.title.isStepped && words.paces.step),
    result: phrases(
      run.unfinished ? words.unfinished : ending,
      `${percent(run.share)}%`,
      words.points(pointsText(run.score)),
    ),
    actions,
  };
}

export function showMyGames(page: Page): void {
  const { words, bests } = page;
  const outcome = outcomeLine();
  const shelf = shelfOf(page, outcome.warn);
  const list = shelfList(words, shelf, (run) => cardOf(page, run), page.followSave);
  const backup = openBackup(page, shelf, {
    own: () => ({ bests: bests.all() }),
    isValid: (own) => areScores(own.bests),
    merge(own) {
      bests.merge(own.bests);
      page.followSave();
    },
    importedGame: page.rust.importedGame,
  });
  const buttons = backupButtons(page, backup, outcome, list.refresh);
  const dialog = showDialog(words, words.myGames, list.element, outcome.element, buttons);
  dialog.classList.add("shelf-dialog");
  void list.refresh();
}

// My games: what the shelf's list shows of each minesweeper game.

import type { ShelvedGame } from "bridge/mines";
import { addRooms } from "../../../shell/room/ui/room-list.ts";
import { shelfOf } from "../../../shell/storage/page-shelf.ts";
import { outcomeLine, showDialog } from "../../../shell/ui/dialog.ts";
import { shelfList } from "../../../shell/ui/shelf-list.ts";
import type { ShelfCard } from "../../../shell/ui/shelf-row.ts";
import { clockText, phrases } from "../../../shell/words/format.ts";
import type { Page } from "../page.ts";
import { replayGame, resumeGame } from "../shelved-game.ts";
import { logicText } from "../words/category.ts";
import { secondsText } from "../words/format.ts";
import { type WithRecordWords, withRecordWords } from "../words/records/words.ts";
import { exportAndImport } from "./backup.ts";
import { thumbnail } from "./thumbnail.ts";

const NON_BREAKING_HYPHEN = "\u2011";

function titleOf(words: WithRecordWords, game: ShelvedGame): string {
  const { level, mode, logic, daily, width, height, mines } = game;
  const size = level ? words.levels[level] : words.sizeLine(width, height, mines);
  if (!daily) return phrases(size, mode && words.modes[mode], logicText(words, logic));
  return phrases(size, `${words.daily} ${daily.replaceAll("-", NON_BREAKING_HYPHEN)}`);
}

function resultOf(words: WithRecordWords, game: ShelvedGame): string {
  const { status, percent, saved } = game;
  const time = status === "won" ? secondsText(words, saved.millis) : clockText(saved.millis);
  return phrases(
    status === "won" ? words.shelfWon : words.shelfProgress(status === "lost", percent),
    time,
    game.assisted && words.withHelp,
    game.retried && words.retried,
  );
}

function cardOf(page: Page, game: ShelvedGame): ShelfCard {
  const { rust, look } = page;
  const words = withRecordWords(page.words);
  const rows = rust.rowsOf(game.saved).split("\n");
  return {
    picture: thumbnail(rows, look.colour("closed"), look.colour("open")),
    title: titleOf(words, game),
    result: resultOf(words, game),
    actions: [
      {
        label: game.unfinished ? words.resume : words.result,
        take: () => resumeGame(page, game.id),
      },
      { label: words.activities.replay, take: () => replayGame(page, game.saved) },
    ],
  };
}

export function showMyGames(page: Page): void {
  const words = withRecordWords(page.words);
  const outcome = outcomeLine();
  const shelf = shelfOf(page, outcome.warn);
  const list = shelfList(words, shelf, (game) => cardOf(page, game), page.followSave);
  const backup = exportAndImport(page, outcome, list.refresh);
  const dialog = showDialog(words, words.myGames, list.element, outcome.element, backup);
  dialog.classList.add("shelf-dialog");
  addRooms(page, list.element);
  void list.refresh();
}

// My games: what the shelf's list shows of each chess game.

import type { ShelvedGame } from "bridge/chess";
import { elementOf } from "../../../shell/drawing.ts";
import { resumeFromShelf } from "../../../shell/storage/page-shelf.ts";
import { closeDialog } from "../../../shell/ui/dialog.ts";
import { showMyGamesDialog } from "../../../shell/ui/my-games.ts";
import type { ShelfCard } from "../../../shell/ui/shelf-row.ts";
import { phrases } from "../../../shell/words/format.ts";
import { diagram } from "../diagram.ts";
import type { Page } from "../page.ts";
import { clockName } from "../words/clock.ts";
import { outcomeText } from "../words/situation.ts";
import { playersText } from "./chooser.ts";
import { dialogWords } from "./words/words.ts";

function cardOf(page: Page, game: ShelvedGame): ShelfCard {
  const words = dialogWords(page);
  const { heading, status, saved, pieces, plies } = game;
  const { terms, bottom } = saved;
  const details = {
    computer: phrases(words.level(terms.level), words.playedAs(words.sides[terms.side])),
    friend: playersText(words, heading),
    none: playersText(words, heading),
  };
  const isContest = terms.opponent !== "none";
  const isOver = isContest && !game.unfinished;

  async function resume(): Promise<void> {
    await resumeFromShelf(page, game.id);
    closeDialog(page.board);
  }

  const picture = elementOf(diagram({ pieces, bottom }));
  picture.classList.add("thumbnail");
  return {
    picture,
    title: phrases(
      words.opponents[terms.opponent],
      details[terms.opponent],
      isContest && clockName(terms.clock),
    ),
    result: phrases(
      words.moveCount(Math.ceil(plies / 2)),
      isOver && outcomeText(words, { status, terms, result: heading.result, room: undefined }),
    ),
    actions: [{ label: game.unfinished ? words.resume : words.openText, take: resume }],
  };
}

export function showMyGames(page: Page): void {
  showMyGamesDialog(page, (game: ShelvedGame) => cardOf(page, game));
}

// My games: what the shelf's list shows of each game of Town.

import type { ShelvedGame } from "bridge/town";
import { resumeFromShelf } from "../../../shell/storage/page-shelf.ts";
import { closeDialog } from "../../../shell/ui/dialog.ts";
import { showMyGamesDialog } from "../../../shell/ui/my-games.ts";
import type { ShelfCard } from "../../../shell/ui/shelf-row.ts";
import { phrases } from "../../../shell/words/format.ts";
import type { Page } from "../page.ts";
import { nameOf } from "../seats.ts";
import { dialogWords } from "./words/words.ts";

function cardOf(page: Page, game: ShelvedGame): ShelfCard {
  const { cards } = page;
  const words = dialogWords(page);
  const { setup, saved, totals, buildings, round, unfinished } = game;
  const isOwn = setup.players - setup.bots === 1;
  const seats = { names: saved.names, you: isOwn ? 0 : undefined };
  const scores = totals.map((total, seat) => `${nameOf(words, seats, seat)} ${total}`);
  // A later release may have shelved a card that this one does not know.
  const known = cards.rows.filter(({ id }) => buildings.includes(id));
  const finest = known.toSorted((one, other) => other.worth - one.worth)[0];

  async function resume(): Promise<void> {
    await resumeFromShelf(page, game.id);
    closeDialog(page.board);
  }

  const outcome = setup.players === 1 ? words.pointCount(totals[0] ?? 0) : phrases(...scores);
  return {
    picture: cards.picture(finest?.id ?? "yard"),
    title: phrases(
      setup.players === 1 ? words.solo : words.playerCount(setup.players),
      setup.bots > 0 && words.levels[setup.level],
    ),
    result: unfinished ? words.inRound(round) : outcome,
    actions: [{ label: unfinished ? words.resume : words.openText, take: resume }],
  };
}

export function showMyGames(page: Page): void {
  showMyGamesDialog(page, (game: ShelvedGame) => cardOf(page, game));
}

// How the players stand, and who has won.

import type { Report, Seat } from "bridge/town";
import { sentences } from "../../../shell/words/format.ts";
import type { Page } from "../page.ts";
import { nameOf } from "../seats.ts";

export function playerText({ words }: Page, report: Report, seat: Seat): string {
  const player = report.table.players[seat];
  if (!player) return "";
  const name = nameOf(words, report, seat);
  return sentences(
    words.playerStanding(player.isComputer ? words.computer(name) : name, player),
    player.due && words.toMove,
  );
}

export function standingText(page: Page, report: Report): string {
  const { round, wages, household, players } = report.table;
  return sentences(
    page.words.tableStanding(round, wages.length, household),
    ...players.map((_, seat) => playerText(page, report, seat)),
  );
}

export function outcomeText({ words }: Page, report: Report): string {
  const { scores = [], winners = [], rank } = report.ending ?? {};
  const total = scores[winners[0] ?? 0]?.total ?? 0;
  const names = winners.map((seat) => nameOf(words, report, seat));
  if (rank) return words.soloResult(total, words.ranks[rank.title], rank.next);
  if (winners.length > 1) return words.sharedWin(words.list(names), total);
  return winners[0] === report.you ? words.youWin(total) : words.wins(words.list(names), total);
}

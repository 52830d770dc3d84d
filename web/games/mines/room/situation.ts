// How a room's game stands, in words.

import type { GameReport, RemoteReport, Standing } from "bridge/mines";
import { sentences } from "../../../shell/words/format.ts";
import type { Words } from "../words/en.ts";
import { secondsText } from "../words/format.ts";
import type { RoomWords } from "./words/en.ts";

export interface Situation {
  words: RoomWords;
  pageWords: Words;
  game: GameReport;
  room: RemoteReport;
  names: string[];
}

export function hasEnded({ status }: Pick<Standing, "status">): boolean {
  return status === "won" || status === "lost";
}

export function captionOf({ words, pageWords, game, room, names }: Situation): string {
  const isRace = room.contest === "race";
  if (room.standings.length === 0) return "";
  if (isRace && room.shown !== room.own) return words.watching(names[room.shown] ?? "");
  if (room.own === undefined) return words.watchingAll;
  if (game.status !== "ready") return words.explanations[room.contest ?? "coop"];
  return sentences(pageWords.startMarked, isRace ? words.clockStarts : undefined);
}

/** For a seat whose board has ended. */
export function outcomeOf({ words, pageWords, room, names }: Situation, seat: number): string {
  const { standings, own, contest } = room;
  const place = standings[seat]?.place;
  if (place)
    return seat === own ? words.youFinished(place) : words.finished(names[seat] ?? "", place);
  if (standings[seat]?.status === "won") return words.cleared;
  const unlucky = contest === "race" ? seat : standings.findIndex(({ hasHitMine }) => hasHitMine);
  return unlucky === own ? pageWords.lost : words.hitMine(names[unlucky] ?? "");
}

/** The line under the outcome. */
export function noteOf({ words, pageWords, game, room, names }: Situation): string {
  const time = `${pageWords.time} ${secondsText(pageWords, game.clock.millis)}.`;
  if (room.contest !== "race") return time;
  const leader = names[room.standings.findIndex(({ place }) => place === 1)];
  if (room.standings.every(hasEnded)) return sentences(time, leader && words.wins(leader));
  const isShownAhead = room.standings[room.shown]?.place === 1;
  return sentences(
    time,
    isShownAhead ? undefined : leader && words.leads(leader),
    words.othersRace,
  );
}

// A minesweeper room's sentences. This is a chunk, and the type that each other language must fill.

import { roomWords } from "../../../../shell/room/words/en.ts";
import { en as contestWords } from "./contests.ts";

export const words = {
  ...roomWords,
  ...contestWords,
  progress: "Everyone’s progress",
  own: (name: string): string => `${name} (you)`,
  out: "Out",
  clockStarts: "Your clock starts with it.",
  watchingAll: "You are watching.",
  watching: (name: string): string =>
    `You are watching ${name}. Choose a name to see another board.`,
  cleared: "Cleared together!",
  hitMine: (name: string): string => `${name} hit a mine.`,
  finished: (name: string, place: number): string => `${name} cleared it, in place ${place}.`,
  youFinished: (place: number): string => `You cleared it, in place ${place}.`,
  leads: (name: string): string => `${name} has the best time so far.`,
  wins: (name: string): string => `${name} wins the race.`,
  othersRace: "Not everyone has finished. Choose a name to watch.",
};

export type RoomWords = typeof words;

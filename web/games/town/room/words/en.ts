// A Town room's sentences. This is a chunk, and the type that each other language must fill.

import { roomWords } from "../../../../shell/room/words/en.ts";

export const words = {
  ...roomWords,
  town: "Town",
  filledTo: (players: number): string => `Computers fill it to ${players}`,
};

export type RoomWords = typeof words;

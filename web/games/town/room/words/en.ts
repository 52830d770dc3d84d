// A Town room's sentences. This is a chunk, and the type that each other language must fill.

import { roomWords } from "../../../../shell/room/words/en.ts";

export const words = {
  ...roomWords,
  town: "Town",
  withComputers: "with computers",
};

export type RoomWords = typeof words;

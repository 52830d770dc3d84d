// A chess room's sentences. This is a chunk, and the type that each other language must fill.

import { roomWords } from "../../../../shell/room/words/en.ts";

export const words = {
  ...roomWords,
  chess: "Chess",
  draw: "Draw?",
  offerDraw: "Offer a draw",
  resign: "Resign",
  sure: "Really?",
};

export type RoomWords = typeof words;

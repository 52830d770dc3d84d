import { roomWords } from "../../../../shell/room/words/ja.ts";
import type { RoomWords } from "./en.ts";

export const words: RoomWords = {
  ...roomWords,
  chess: "チェス",
  draw: "引分?",
  offerDraw: "引き分けを提案",
  resign: "投了",
  sure: "本当に?",
};

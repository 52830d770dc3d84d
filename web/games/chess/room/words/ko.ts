import { roomWords } from "../../../../shell/room/words/ko.ts";
import type { RoomWords } from "./en.ts";

export const words: RoomWords = {
  ...roomWords,
  chess: "체스",
  draw: "무승부?",
  offerDraw: "무승부 제안",
  resign: "기권",
  sure: "정말요?",
};

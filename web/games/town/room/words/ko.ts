// Korean. This is a chunk.

import { roomWords } from "../../../../shell/room/words/ko.ts";
import type { RoomWords } from "./en.ts";

export const words: RoomWords = {
  ...roomWords,
  town: "타운",
  withComputers: "컴퓨터 포함",
};

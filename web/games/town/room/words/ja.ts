// Japanese. This is a chunk.

import { roomWords } from "../../../../shell/room/words/ja.ts";
import type { RoomWords } from "./en.ts";

export const words: RoomWords = {
  ...roomWords,
  town: "タウン",
  withComputers: "コンピューターあり",
};

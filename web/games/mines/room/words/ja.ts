import { roomWords } from "../../../../shell/room/words/ja.ts";
import { ja as contestWords } from "./contests.ts";
import type { RoomWords } from "./en.ts";

export const words: RoomWords = {
  ...roomWords,
  ...contestWords,
  progress: "全員の進み具合",
  own: (name) => `${name}（自分）`,
  out: "脱落",
  clockStarts: "そこから計時が始まります。",
  watchingAll: "観戦中です。",
  watching: (name) => `${name}さんを観戦中です。名前を選ぶと別の盤面を見られます。`,
  cleared: "みんなでクリア!",
  hitMine: (name) => `${name}さんが地雷を踏みました。`,
  finished: (name, place) => `${name}さんが${place}位でクリアしました。`,
  youFinished: (place) => `${place}位でクリアしました。`,
  leads: (name) => `今のところ${name}さんが最速です。`,
  wins: (name) => `${name}さんの優勝です。`,
  othersRace: "まだ終えていない人がいます。名前を選ぶと観戦できます。",
};

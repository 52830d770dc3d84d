import { roomWords } from "../../../../shell/room/words/ko.ts";
import { ko as contestWords } from "./contests.ts";
import type { RoomWords } from "./en.ts";

export const words: RoomWords = {
  ...roomWords,
  ...contestWords,
  progress: "모두의 진행 상황",
  own: (name) => `${name} (나)`,
  out: "탈락",
  clockStarts: "그때부터 시간을 잽니다.",
  watchingAll: "관전 중입니다.",
  watching: (name) => `${name} 님을 보고 있습니다. 이름을 고르면 다른 판을 봅니다.`,
  cleared: "함께 해냈습니다!",
  hitMine: (name) => `${name} 님이 지뢰를 밟았습니다.`,
  finished: (name, place) => `${name} 님이 ${place}위로 끝냈습니다.`,
  youFinished: (place) => `${place}위로 끝냈습니다.`,
  leads: (name) => `지금까지는 ${name} 님이 가장 빠릅니다.`,
  wins: (name) => `${name} 님이 우승했습니다.`,
  othersRace: "아직 끝내지 않은 사람이 있습니다. 이름을 골라 보세요.",
};

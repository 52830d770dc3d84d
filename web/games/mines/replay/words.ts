// The page's words, with those of a replay's panel.

import { count } from "../../../shell/words/format.ts";
import { inPageLanguage } from "../../../shell/words/page-language.ts";
import type { Words } from "../words/en.ts";

const en = {
  replayStart: (moves: number, player?: string): string =>
    `A replay of ${count(moves, "move")}${player ? ` by ${player}` : ""}.`,
  commented: "Has a comment",
  scrubber: "Move",
  play: "Play",
  speed: "Speed",
  playOn: "Play on from here",
  showMistake: "Show the mistake",
  noMistakes: "No mistakes",
  mistakes: {
    guess: "The outlined tile was a guess, but there was a safe move.",
    knownMine: "The outlined tile was a certain mine.",
    chord: "The outlined number was cleared on a flag that was only a guess.",
  },
  chordOnWrongFlag: (place: string): string =>
    `The outlined number was cleared on a wrong flag, the ✕ at ${place}.`,
  certainMine: "A certain mine",
  chart: "The share of the board cleared over time",
  verdicts: { proven: "Proven", forcedGuess: "Forced guess", needlessGuess: "Needless guess" },
};

const ko: typeof en = {
  replayStart: (moves, player) => `${player ? `${player} 님의 ` : ""}${moves}수 리플레이입니다.`,
  commented: "해설 있음",
  scrubber: "수",
  play: "재생",
  speed: "속도",
  playOn: "여기서 이어 하기",
  showMistake: "실수 보기",
  noMistakes: "실수 없음",
  mistakes: {
    guess: "안전한 수가 있었는데 테두리 칸을 찍었습니다.",
    knownMine: "테두리 칸은 확실한 지뢰였습니다.",
    chord: "짐작으로 꽂은 깃발을 믿고 테두리 숫자의 주변을 열었습니다.",
  },
  chordOnWrongFlag: (place) => `틀린 깃발(${place}의 ✕)을 믿고 테두리 숫자의 주변을 열었습니다.`,
  certainMine: "확실한 지뢰",
  chart: "시간에 따른 판의 진행률",
  verdicts: { proven: "증명됨", forcedGuess: "불가피한 찍기", needlessGuess: "불필요한 찍기" },
};

const ja: typeof en = {
  replayStart: (moves, player) => `${player ? `${player}さんの` : ""}${moves}手のリプレイです。`,
  commented: "コメントあり",
  scrubber: "手",
  play: "再生",
  speed: "速度",
  playOn: "ここから続ける",
  showMistake: "ミスを見る",
  noMistakes: "ミスなし",
  mistakes: {
    guess: "安全な手があったのに、枠のマスを運任せで開きました。",
    knownMine: "枠のマスは確実に地雷でした。",
    chord: "推測で立てた旗を頼りに、枠の数字の周りを開きました。",
  },
  chordOnWrongFlag: (place) => `間違った旗(${place}の✕)を頼りに、枠の数字の周りを開きました。`,
  certainMine: "確実な地雷",
  chart: "開いた割合の時間変化",
  verdicts: {
    proven: "証明済み",
    forcedGuess: "やむをえない運任せ",
    needlessGuess: "不要な運任せ",
  },
};

export type ReplayWords = Words & typeof en;

export function withReplayWords(words: Words): ReplayWords {
  return { ...words, ...inPageLanguage({ en, ko, ja }) };
}

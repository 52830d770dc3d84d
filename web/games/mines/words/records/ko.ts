// Korean.

import type { RecordWords } from "./en.ts";

export const ko: RecordWords = {
  tabs: { totals: "합계", trends: "추세", daily: "오늘의 판" },
  readingGames: "게임을 읽는 중…",
  tally: { played: "게임", won: "승리", streak: "연승", bestStreak: "최다 연승" },
  bestTimes: "최고 기록",
  noResults: "게임을 끝내면 여기에 기록됩니다.",
  shelfWon: "승리",
  shelfProgress: (lost, percent) => (lost ? `${percent}%에서 패배` : `${percent}% 진행`),
  withHelp: "도움 받음",
  retried: "재도전",

  challengeAFriend: "친구에게 도전장",
  linkTo: {
    board: "이 판의 링크 복사",
    position: "이 국면의 링크 복사",
    game: "이 리플레이의 링크 복사",
  },
  noMinesYet: "이 판에는 아직 지뢰가 없습니다. 칸을 하나 연 뒤 링크를 복사하세요.",
  saveRecord: "기보 저장",
  savePicture: "그림 저장",
  otherFormat: "다른 형식",
  rowsFormat: "텍스트 행",
  save: "저장",
  savedWithout: (losses) => `저장했지만 이 형식에는 다음이 빠집니다: ${losses.join(", ")}.`,
  losses: {
    start: "시작 칸",
    opened: "열린 칸",
    flags: "깃발",
    moves: "수순",
    undos: "무른 수",
    wastedClicks: "헛클릭",
    tags: "태그",
    shownMines: "드러난 지뢰",
  },
  writeErrors: {
    needsLayout: "이 형식에는 지뢰 배치가 필요한데 아직 없습니다.",
    holes: "이 형식에는 구멍이 있는 판을 담을 수 없습니다.",
    startsMidGame: "이 형식에는 중간 국면에서 시작한 게임을 담을 수 없습니다.",
    illegalMove: "기보에 둘 수 없는 수가 있습니다.",
    tathamLimits: "Tatham의 Mines에는 10칸 이상인 판이 필요합니다.",
  },
};

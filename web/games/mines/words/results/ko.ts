// Korean.

import type { ResultWords } from "./en.ts";

export const ko: ResultWords = {
  board: "판",
  style: "깃발",
  styles: { all: "모두", flags: "깃발 사용", noFlags: "깃발 없음" },
  span: "게임",
  spans: { hundred: "최근 100판", thousand: "최근 1,000판", all: "전체" },
  winRate: "승률",
  lastWins: (wins) => (wins === 1 ? "최근 승리" : `최근 ${wins}승 평균`),
  lastGames: (games) => `최근 ${games}판`,
  since: (games) => `그 전 ${games}판 대비`,
  overWins: (mean, wins) => `${wins}승 평균 ${mean}`,
  overGames: (rate, games) => `${games}판 중 ${rate}`,
  meanOf: (mean, wins) => `${wins}승 평균 ${mean}`,
  moving: (average) => `추세 ${average}`,
  chartsNote:
    "점은 무작위 판에서 도움 없이 거둔 승리이며, 많으면 묶어 표시합니다. 선은 이동 평균입니다.",
  bestTimes: "최고 기록",
  noTrends: "게임을 끝내면 시간, 속도, 승률이 여기에 그래프로 나타납니다.",
  noSuchGames: "이 판에서 그렇게 끝낸 게임이 없습니다.",
  noTimedWins: "무작위 판을 도움 없이 이기면 시간이 여기에 그래프로 나타납니다.",

  dailyFigures: { streak: "연속", bestStreak: "최장 연속", cleared: "완료", mean: "평균" },
  dayMarks: {
    timed: "첫 도전에 성공",
    cleared: "도움 또는 재도전",
    unfinished: "진행 중",
    lost: "패배",
  },
  previousMonth: "이전 달",
  nextMonth: "다음 달",
  playToday: "오늘의 판 시작",
  retryToday: "오늘의 판 다시 도전",
  resumeToday: "오늘의 판 이어 하기",
  clearedToday: (next) => `오늘의 판을 풀었습니다. 다음 판은 ${next}에 나옵니다.`,
  dailyRules:
    "날마다 판을 풀면 연속 기록이 쌓입니다. 첫 도전에 도움 없이 이기면 시간이 기록됩니다.",
  dailyBest: "일일 최고",
  newDailyBest: "오늘의 판 최고 기록입니다!",
  streakOf: (days) =>
    days === 1 ? "내일도 풀어 연속 기록을 이어 가세요." : `${days}일 연속입니다.`,

  challengeAFriend: "친구에게 도전장",
  yourTime: "내 기록",
  challengeNote:
    "친구는 같은 판을 같은 칸에서 시작해 내 진행 속도와 겨룹니다. 링크에 내 수순은 담기지 않습니다.",
  answerNote: "친구는 자기 기록 옆에서 내 기록을 보게 됩니다. 링크에 내 수순은 담기지 않습니다.",
  yourName: "이름(선택)",
  copyChallenge: "링크 복사",
  noChallenge: "이 게임은 너무 길어 도전장을 만들 수 없습니다.",
  sendBack: "답장 보내기",

  you: "나",
  friend: "친구",
  yourFriend: "친구",
  race: (time) => `${time} 기록과의 대결`,
  challenged: (name, time) => `${name}의 기록은 ${time}입니다. 더 빨리 풀 수 있을까요?`,
  answered: {
    faster: (name, time, own) => `${name}의 기록은 ${time}입니다. 내 기록(${own})이 더 빠릅니다.`,
    level: (name, time) => `${name}의 기록도 똑같이 ${time}입니다.`,
    slower: (name, time, own) => `${name}의 기록은 ${time}입니다. 내 기록(${own})보다 빠릅니다.`,
  },
  rivalFinished: (name) => `${name} 쪽이 먼저 끝냈습니다.`,
  toBeat: "상대 기록",
  faster: "대결에서 이겼습니다!",
  slower: "풀었지만 2등입니다.",
  level: "무승부입니다!",
  ahead: (name, gap) => `${name}보다 ${gap} 빨랐습니다.`,
  behind: (name, gap) => `${name}보다 ${gap} 늦었습니다.`,
  levelWith: (name) => `${name}의 기록과 똑같습니다.`,
  rivalStands: (name) => `${name}의 승리입니다.`,
  racedWithHelp: "도움을 받아 대결로 치지 않습니다.",
  racedAgain: "전에 본 판이라 대결로 치지 않습니다.",
  challengeErrors: {
    damaged: "도전장 링크가 잘렸거나 바뀌어 겨룰 기록이 없습니다. 링크 전체를 다시 받으세요.",
    newer: "더 새로운 Isomines에서 만든 도전장이라 기록을 보여 줄 수 없습니다.",
  },
};

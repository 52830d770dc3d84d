// Japanese.

import type { ResultWords } from "./en.ts";

export const ja: ResultWords = {
  board: "盤面",
  style: "旗",
  styles: { all: "すべて", flags: "旗あり", noFlags: "旗なし" },
  span: "ゲーム",
  spans: { hundred: "直近100局", thousand: "直近1,000局", all: "すべて" },
  winRate: "勝率",
  lastWins: (wins) => (wins === 1 ? "直近の勝利" : `直近${wins}勝の平均`),
  lastGames: (games) => `直近${games}局`,
  since: (games) => `その前の${games}局との差`,
  overWins: (mean, wins) => `${wins}勝の平均 ${mean}`,
  overGames: (rate, games) => `${games}局で${rate}`,
  meanOf: (mean, wins) => `${wins}勝の平均${mean}`,
  moving: (average) => `傾向${average}`,
  chartsNote:
    "点はランダムな盤面での補助なしの勝利で、多いときはまとめて示します。線は移動平均です。",
  bestTimes: "ベストタイム",
  noTrends: "ゲームを終えると、タイム、速さ、勝率がここにグラフで表示されます。",
  noSuchGames: "この盤面には、条件に合う終了したゲームがありません。",
  noTimedWins: "ランダムな盤面に補助なしで勝つと、タイムがここにグラフで表示されます。",

  dailyFigures: { streak: "連続日数", bestStreak: "最長", cleared: "クリア", mean: "平均" },
  dayMarks: { timed: "一発クリア", cleared: "補助または再挑戦", unfinished: "途中", lost: "失敗" },
  previousMonth: "前の月",
  nextMonth: "次の月",
  playToday: "今日の盤面で遊ぶ",
  retryToday: "今日の盤面に再挑戦",
  resumeToday: "今日の盤面を再開",
  clearedToday: (next) => `今日の盤面はクリア済みです。次は${next}に出ます。`,
  dailyRules: "毎日クリアすると連続日数が伸びます。初回に補助なしで勝つと、タイムが記録されます。",
  dailyBest: "日替わりベスト",
  newDailyBest: "今日の盤面の自己ベスト更新!",
  streakOf: (days) =>
    days === 1 ? "明日もクリアして連続記録にしましょう。" : `${days}日連続です。`,

  challengeAFriend: "友だちに挑戦状",
  yourTime: "あなたのタイム",
  challengeNote:
    "友だちは同じ盤面を同じマスから始めて、あなたの進み具合と競います。リンクに手順は含まれません。",
  answerNote: "友だちには、二人のタイムが並んで表示されます。リンクに手順は含まれません。",
  yourName: "名前(任意)",
  copyChallenge: "リンクをコピー",
  noChallenge: "このゲームは長すぎて、挑戦状にできません。",
  sendBack: "挑戦状を返す",

  you: "あなた",
  friend: "友だち",
  yourFriend: "友だち",
  race: (time) => `${time}との競争`,
  challenged: (name, time) => `${name}のタイムは${time}です。これを超えられますか?`,
  answered: {
    faster: (name, time, own) => `${name}のタイムは${time}で、あなたの${own}には届きませんでした。`,
    level: (name, time) => `${name}のタイムも、あなたと同じ${time}でした。`,
    slower: (name, time, own) => `${name}が${time}で、あなたの${own}を上回りました。`,
  },
  rivalFinished: (name) => `${name}がゴールしました。`,
  toBeat: "目標",
  faster: "競争に勝ちました!",
  slower: "クリア、でも2着です。",
  level: "同着です!",
  ahead: (name, gap) => `${name}より${gap}速くクリアしました。`,
  behind: (name, gap) => `${name}のほうが${gap}速いタイムでした。`,
  levelWith: (name) => `${name}と同じタイムです。`,
  rivalStands: (name) => `${name}の勝ちです。`,
  racedWithHelp: "補助ありのため、競争の結果にはなりません。",
  racedAgain: "前に見た盤面なので、競争の結果にはなりません。",
  challengeErrors: {
    damaged:
      "挑戦状のリンクが途切れているか変わっているため、目標タイムがありません。リンク全体を送り直してもらってください。",
    newer: "新しいIsominesで作られた挑戦状のため、タイムを表示できません。",
  },
};

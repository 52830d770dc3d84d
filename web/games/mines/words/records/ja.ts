// Japanese.

import type { RecordWords } from "./en.ts";

export const ja: RecordWords = {
  tabs: { totals: "合計", trends: "推移", daily: "今日の盤面" },
  readingGames: "ゲームを読み込んでいます…",
  tally: { played: "プレイ", won: "勝利", streak: "連勝", bestStreak: "最多連勝" },
  bestTimes: "ベストタイム",
  noResults: "ゲームを終えると、ここに記録されます。",
  shelfWon: "クリア",
  shelfProgress: (lost, percent) => (lost ? `${percent}%で失敗` : `${percent}%まで進行`),
  withHelp: "補助あり",
  retried: "再挑戦",

  challengeAFriend: "友だちに挑戦状",
  linkTo: {
    board: "この盤面のリンクをコピー",
    position: "この局面のリンクをコピー",
    game: "このリプレイのリンクをコピー",
  },
  noMinesYet: "この盤面にはまだ地雷がありません。マスを一つ開いてからリンクをコピーしてください。",
  saveRecord: "棋譜を保存",
  savePicture: "画像を保存",
  otherFormat: "ほかの形式",
  rowsFormat: "テキストの行",
  save: "保存",
  savedWithout: (losses) => `保存しましたが、この形式には次が含まれません: ${losses.join("、")}。`,
  losses: {
    start: "開始マス",
    opened: "開いたマス",
    flags: "旗",
    moves: "手順",
    undos: "戻した手",
    wastedClicks: "無駄なクリック",
    tags: "タグ",
    shownMines: "見えている地雷",
  },
  writeErrors: {
    needsLayout: "この形式には地雷の配置が必要ですが、まだありません。",
    holes: "この形式では、穴のある盤面を保存できません。",
    startsMidGame: "この形式では、途中の局面から始まるゲームを保存できません。",
    illegalMove: "棋譜に打てない手があります。",
    tathamLimits: "TathamのMinesには、10マス以上の盤面が必要です。",
  },
};

// Japanese.

import type { ShellWords } from "./en.ts";

export const shellWords: ShellWords = {
  loading: "Isominesを読み込み中…",
  noWebGl: "IsominesにはWebGL 2が必要ですが、このブラウザでは使えないか無効になっています。",
  crashed: "エラーのためIsominesが停止しました。再読み込みすると、最後に保存した手から再開します。",
  reload: "再読み込み",
  showBoard: "盤面を表示",
  badParameter: ({ name, value, allowed }) =>
    `${name}に「${value}」は使えません。使える値: ${allowed}。`,
  playDefault: "標準のゲームで遊ぶ",
  unsaved: "ストレージが使えないか、いっぱいです。プレイは続けられますが、保存されません。",
  damagedSave: "保存データの一部が壊れていたため、退避しました。",
  newerSave: "保存データの一部が新しいIsominesのものだったため、退避しました。",
  download: "ダウンロード",
  offline: "再読み込みが必要ですが、サイトに接続できません。ゲームはそのまま残っています。",
  pageTitle: (title) => `${title}で遊ぶ`,
  close: "閉じる",

  myGames: "マイゲーム",
  allGames: "すべて",
  unfinishedGames: "途中",
  noGames: "一手でも打ったゲームは、すべてここに残ります。",
  noUnfinishedGames: "途中のゲームはありません。",
  showMore: "もっと見る",
  delete: "削除",
  deleteForGood: "完全に削除",
  keep: "残す",
  shelfFailed:
    "ブラウザのデータベースが応答しないため、以前のゲームが欠けたり、再び現れたりすることがあります。",
  export: "書き出す",
  import: "読み込む",
  importing: "読み込み中…",
  imports: {
    imported: "設定、成績、ゲームを読み込みました。",
    tooLarge: "ファイルが128 MBを超えています。何も変更していません。",
    noRoom: "ストレージが使えないかいっぱいで、ゲームを保存できません。何も変更していません。",
    otherGame: "別のゲームから書き出したファイルです。何も変更していません。",
    newer: "新しいIsominesのファイルです。何も変更していません。",
    damaged: "壊れているか、Isominesが書き出したファイルではありません。何も変更していません。",
  },
};

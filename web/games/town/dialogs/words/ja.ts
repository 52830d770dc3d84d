// Japanese.

import type { DialogWords } from "./en.ts";

export const ja: DialogWords = {
  leftGame: "前のゲームを再開",
  openPrompt: "タウンのゲームか、そのリンクを貼り付けます。ファイルをドロップしても開けます。",
  startPageGameOver: "このページのゲームをやり直す",
  people: "この端末で遊ぶ人数",
  computers: "コンピューター",
  levelLabel: "コンピューターの強さ",
  levels: { easy: "やさしい", hard: "強い" },
  filledTo: "コンピューターで埋める総人数",
  noComputers: "なし",
  tableNotes: {
    solo: "ひとりで得点に挑みます。",
    computers: "コンピューターと対戦します。",
    shared: "端末を回して遊びます。手番の間は手札が隠れます。",
  },
  solo: "ひとり",
  playerCount: (players) => `${players}人`,
  inRound: (round) => `第${round}ラウンド`,
  pointCount: (points) => `${points}点`,

  townSettings: { townPace: "コンピューターの速さ", townGuide: "最初のラウンドの案内" },
  townOptions: { calm: "ゆっくり", quick: "速い", guided: "オン", unguided: "オフ" },

  linkToGame: "このゲームのリンクをコピー",
  linkToDeal: "同じ配札のリンクをコピー",
  copyRecord: "テキストでコピー",
  saveRecord: "ファイルに保存",
  shareWarning: "これを開いた人は自分用のコピーを受け取り、すべての手札を見られます。",

  allCards: "すべてのカード",
  copies: (copies) => `山札に${copies}枚`,
  opensIn: (round) => `第${round}ラウンドから`,

  helpGoal: "8ラウンド後に、建物・ボーナス・星・所持金の合計点がいちばん高い人の勝ちです。",
  helpSteps: [
    "順番に、働き手を1人、空いている公共の職場か自分の建物へ送ります。押すと説明が出て、もう一度押すと送ります。",
    "ハンマーのある職場では手札の建物を建てます。コストはほかのカードで払います。物資は支払い専用です。",
    "全員が働いたら、働き手ごとの賃金を家計に払います。店は家計にお金があるときだけ使えます。",
    "足りなければ、必要な分だけ建物を売ります。売った建物は公共の職場になります。",
    "そのあと手札を上限まで捨てます。新しい働き手が加わり、新しい職場が開きます。",
    "名所では働けず、売ることもできませんが、終了時にボーナスがあります。同点なら所持金の多い人の勝ちです。",
  ],
  helpWages: (wages, penalty) =>
    `各ラウンドの1人あたりの賃金：${wages}。未払い1コインにつき${penalty}点の減点です。`,
  startGuide: "案内つきで遊ぶ",
  keys: {
    "← ↑ ↓ →": "カードの間を移動",
    "Enter, Space": "カードを選ぶ。職場でもう一度押すと送る",
    C: "確定",
    Esc: "選択を取り消す",
    "W, T, D": "公共の職場、自分の町、手札へ移動",
    H: "ヒント",
    "S, L": "状況、最近の手を読み上げる",
    ", . Home End": "終わったゲームを振り返る",
  },
};

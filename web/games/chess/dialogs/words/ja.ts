// Japanese.

import type { DialogWords } from "./en.ts";

export const ja: DialogWords = {
  offerDraw: "ドローを提案",
  resign: "投了",
  resignAs: (side) => `${side}が投了`,
  analyse: "解析",
  playFromHere: "ここから対局",
  leftGame: "前のゲームを再開",
  openPrompt:
    "FEN、PGN、リンクを貼り付けてください。ファイルをドロップすることもできます（4 MB、20,000ゲームまで）。",

  startPageGameOver: "このページのゲームを最初から",
  opponent: "相手",
  opponents: { computer: "コンピューター", friend: "友だち", none: "解析" },
  side: "あなたの色",
  levelLabel: "レベル",
  levelNames: ["はじめて", "入門", "初級", "中級", "クラブ", "上級", "達人", "最強"],
  clock: "持ち時間",
  noClock: "なし",
  clockName: (minutes, seconds) =>
    seconds === "0" ? `${minutes}分` : `${minutes}分 + ${seconds}秒`,
  startFrom: "開始局面",
  starts: { standard: "通常の配置", chess960: "チェス960の配置", shown: "盤上の局面" },

  linkToGame: "このゲームのリンクをコピー",
  linkToPuzzle: "このパズルのリンクをコピー",
  linkToPosition: "この局面のリンクをコピー",
  copyFen: "FENをコピー",
  copyPgn: "PGNをコピー",
  savePgn: "PGNファイルを保存",

  chooseGame: "ゲームを選ぶ",
  search: "検索",
  untitled: "無題",
  noMatch: "該当するゲームはありません。",
  playedAs: (side) => `${side}番`,
  moveCount: (moves) => `${moves}手`,

  helpGoal:
    "相手のキングを逃げられないように攻めましょう。それがチェックメイトで、勝ちになります。",
  helpSteps: [
    "指す: 駒を押してから、点のあるマスを押します。ドラッグでも動かせます。",
    "キャスリング: キングを2マス動かすか、ルークに重ねます。",
    "困ったら: ヒントを押すたびに、駒、理由、指し手の順に分かります。",
    "対局後は、振り返りが悪手に印を付け、そこから指し直せます。",
    "入力欄には、e4、Nf3、g1f3などの指し手と、hint、undo、draw、accept、decline、resign、flip、review、next、back、last、clocks、piecesのコマンドを書けます。",
    "ランク（4）、ファイル（e）、駒の大文字（N）を入力すると、何がどこにあるか分かります。",
  ],
  keys: {
    "← ↑ ↓ →": "盤上を移動",
    "Space, Enter": "駒と行き先を選ぶ",
    Esc: "選択を解除、盤から出る",
    "/": "指し手を入力",
    ", . Home End": "手を進める・戻す（盤の外では← →も）",
    "V, M": "次の変化、次のミス",
    "H, U, F": "ヒント、待った、回転",
    "K Q R B N P": "自分の駒へ移動、Shiftで相手の駒へ",
    "1–8, I": "そのランク、カーソルのファイルを読む",
    "L, C, S": "最後の手、時計、すべての駒を読む",
  },
};

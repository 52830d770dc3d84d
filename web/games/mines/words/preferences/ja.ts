import type { PreferenceWords } from "./en.ts";

export const ja: PreferenceWords = {
  sections: { board: "盤面", flags: "旗", touch: "タッチ" },
  settingNames: {
    view: "視点",
    minesTileSize: "マスの大きさ",
    minesQuestions: "はてなマーク",
    minesNumberFlags: "数字で旗を立てる",
    minesLongPress: "長押し",
    minesTapZoom: "タップで拡大",
  },
  settingNotes: {
    minesQuestions: "旗にもう一度旗を立てると「?」になります。",
    minesNumberFlags: "残りの隣がすべて地雷なら、数字を押して旗を立てます。",
    minesLongPress: "旗が立つまでの時間です。",
    minesTapZoom: "マスが小さいときは、タップでまず拡大します。",
    pad: "スクリーンリーダー向けに、キーをボタンで表示します。",
  },
  switches: { off: "オフ", on: "オン" },
  fit: "画面に合わせる",
  padStates: { off: "非表示", on: "表示" },

  helpGoal: "地雷のないマスをすべて開きます。数字は、隣のマスにある地雷の数です。",
  helpNeighbours: "隣のマスは8つ。辺で接する4つと、角で接する4つです。",
  learnInSchool: "教室で少しずつ学ぶ",
  helpSteps: [
    "開く: マスをクリックまたはタップします。",
    "旗: 右クリック、長押し、または「旗」に切り替えます。",
    "数字と同じ数の旗を立ててから数字を押すと、残りの隣が開きます。",
    "困ったら、ヒントが見る場所と理由を教えてくれます。",
    "3BVは盤面を開くのに必要な最少クリック数で、効率は1クリックあたりの3BVです。",
  ],
  keys: {
    "← ↑ ↓ →": "カーソルを動かす",
    "Space, Enter": "開く",
    F: "旗",
    Q: "はてなマーク",
    "H, O": "ヒント、確率",
    "U, P": "戻す、一時停止",
    "N, F2": "新規ゲーム。終了後はSpaceでも",
    "R, V": "回転、視点の切り替え",
    "+, −, 0": "拡大、縮小、全体",
    J: "次の未解決の数字へ",
    S: "周りを読み上げ(スクリーンリーダー)",
  },
};

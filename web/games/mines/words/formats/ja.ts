// Japanese.

import type { TileKey } from "bridge/mines";
import type { FormatWords } from "./en.ts";

export const place = ([x, y]: TileKey): string => `${x + 1}列${y + 1}行`;

export const formatWords: FormatWords = {
  tooLarge: "上限の4 MBを超えています。",
  unrecognised: "Isominesが読める形式の盤面、局面、リプレイではありません。",
  boardErrors: {
    width: ({ found }) => `幅は1〜255にしてください。入力値: ${found}。`,
    height: ({ found }) => `高さは1〜255にしてください。入力値: ${found}。`,
    tooSmall: ({ tiles }) => `幅×高さは10マス以上必要です。今は${tiles}マスです。`,
    mineCount: ({ found, most }) =>
      `この盤面の地雷は1〜${most}個にしてください。入力値: ${found}。`,
    noSafeTile: () => "安全なマスが1つ以上必要です。",
    repeatedMine: () => "同じ地雷が2回書かれています。",
    noSuchTile: ({ tile }) => `${place(tile)}にマスはありません。`,
    notSafe: ({ tile }) => `${place(tile)}のマスは安全でなければなりません。`,
  },
  puzzleErrors: {
    impossible: () => "ありえないパズルです。数字と地雷数に合う配置がありません。",
    nothingToProve: () => "証明するものがないパズルです。確定する閉じたマスがありません。",
    tooTangled: () => "複雑すぎて正確に確認できないパズルです。小さくしてください。",
    unprovenFlag: ({ tile }) => `${place(tile)}の旗は証明できません。外してください。`,
  },
};

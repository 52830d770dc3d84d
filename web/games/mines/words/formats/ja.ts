// Japanese.

import type { TileKey } from "bridge/mines";
import type { FormatWords } from "./en.ts";

const place = ([x, y]: TileKey): string => `${x + 1}列${y + 1}行`;

export const formatWords: FormatWords = {
  onLine: (line, cause) => `${line}行目: ${cause}`,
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
  problems: {
    empty: () => "テキストが空のため、開くものがありません。",
    tooLarge: () => "上限の4 MBを超えています。",
    tooMuchWork: () => "戻す操作が多すぎて再生できません。",
    unrecognised: () => "Isominesが読める形式の盤面、局面、リプレイではありません。",
    binaryReplay: () =>
      "このバイナリファイルはMBFの盤面ではありません。AVF、RMV、MVF、EVFのリプレイなら、先にRAWVFに変換してください。",
    tathamSeed: () =>
      "このTatham IDは配置ではなくシードです。Minesで最初のマスを開いてから、配置を含むIDをコピーしてください。",
    newerVersion: ({ found }) => `形式バージョン${found}には、新しいIsominesが必要です。`,
    damaged: () => "コードが途切れているか、変わっています。全体をコピーし直してください。",
    several: () => "ここから2つ目の盤面が始まっています。1つずつ開いてください。",
    missing: ({ field }) => `「${field}:」の行がありません。`,
    badValue: ({ found }) => `ここに「${found}」は使えません。`,
    badLine: ({ found }) => `「${found}」を解釈できません。`,
    badCharacter: ({ found }) => `文字「${found}」は使えません。`,
    rowLength: ({ found, expected }) => `この行は${expected}マスのはずですが、${found}マスです。`,
    rowCount: ({ found, expected }) => `盤面は${expected}行のはずですが、${found}行です。`,
    dataLength: ({ found, expected }) =>
      `盤面データの長さは${expected}のはずですが、${found}です。`,
    mineCount: ({ found, expected }) =>
      `配置の地雷は${found}個ですが、ヘッダーでは${expected}個です。`,
    wrongNumber: ({ tile, found, expected }) =>
      `${place(tile)}のマスは${found}ですが、周りの地雷は${expected}個です。`,
    illegalMove: ({ number }) => `${number}手目は打てません。`,
    timeOrder: () => "この手の時刻が、前の手より早くなっています。",
  },
  puzzleErrors: {
    impossible: () => "ありえないパズルです。数字と地雷数に合う配置がありません。",
    nothingToProve: () => "証明するものがないパズルです。確定する閉じたマスがありません。",
    tooTangled: () => "複雑すぎて正確に確認できないパズルです。小さくしてください。",
    unprovenFlag: ({ tile }) => `${place(tile)}の旗は証明できません。外してください。`,
  },
};

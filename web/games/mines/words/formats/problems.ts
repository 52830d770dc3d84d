// Why a text cannot be read. These come with the formats chunk.

import type { Problem } from "bridge/mines-formats";
import type { Language } from "../../../../shell/address.ts";
import type { ByKind } from "../../../../shell/tagged.ts";
import { count } from "../../../../shell/words/format.ts";
import { place as placeInEn } from "./en.ts";
import { place as placeInJa } from "./ja.ts";
import { place as placeInKo } from "./ko.ts";

/** The game has its own words for the others. */
type Problems = ByKind<Exclude<Problem, { kind: "board" | "tooLarge" | "unrecognised" }>>;

export const ON_LINE: Record<Language, (line: number, cause: string) => string> = {
  en: (line, cause) => `Line ${line}: ${cause}`,
  ko: (line, cause) => `${line}번째 줄: ${cause}`,
  ja: (line, cause) => `${line}行目: ${cause}`,
};

export const PROBLEMS: Record<Language, Problems> = {
  en: {
    empty: () => "There is nothing to open: the text is empty.",
    tooMuchWork: () => "This game undoes and redoes too much to be replayed.",
    binaryReplay: () =>
      "This binary file is not an MBF board, nor an AVF, EVF, RMV or MVF replay. If it was one, its start is damaged.",
    tathamSeed: () =>
      "This Tatham ID holds a seed, not a layout. Make the first click in Mines, then copy the descriptive game ID.",
    newerVersion: ({ found }) => `This is format version ${found}, which needs a newer Isomines.`,
    damaged: () => "The code is cut short or changed. Copy all of it again.",
    several: () => "A second board starts here. Open one at a time.",
    missing: ({ field }) => `A “${field}:” line is missing.`,
    badValue: ({ found }) => `“${found}” is not a valid value here.`,
    badLine: ({ found }) => `“${found}” could not be understood.`,
    badCharacter: ({ found }) => `The character “${found}” is not allowed.`,
    rowLength: ({ found, expected }) => `This row has ${count(found, "tile")}, not ${expected}.`,
    rowCount: ({ found, expected }) => `The board has ${count(found, "row")}, not ${expected}.`,
    dataLength: ({ found, expected }) =>
      `The board’s data has length ${found}, but its header needs ${expected}.`,
    mineCount: ({ found, expected }) =>
      `The layout has ${count(found, "mine")}, but its header says ${expected}.`,
    wrongNumber: ({ tile, found, expected }) =>
      `The tile at ${placeInEn(tile)} shows ${found}, but touches ${count(expected, "mine")}.`,
    illegalMove: ({ number }) => `Move ${number} cannot be played.`,
    timeOrder: () => "This move is earlier than the one before it.",
  },
  ko: {
    empty: () => "텍스트가 비어 있어 열 것이 없습니다.",
    tooMuchWork: () => "무르기가 너무 많아 재생할 수 없습니다.",
    binaryReplay: () =>
      "이 이진 파일은 MBF 판도, AVF, EVF, RMV, MVF 리플레이도 아닙니다. 리플레이가 맞다면 앞부분이 손상되었습니다.",
    tathamSeed: () =>
      "이 Tatham ID에는 배치가 아니라 시드가 들어 있습니다. Mines에서 첫 칸을 연 뒤 배치가 담긴 ID를 복사하세요.",
    newerVersion: ({ found }) => `형식 버전 ${found}에는 더 새로운 Isomines가 필요합니다.`,
    damaged: () => "코드가 잘렸거나 바뀌었습니다. 전체를 다시 복사하세요.",
    several: () => "여기서 두 번째 판이 시작됩니다. 하나씩 여세요.",
    missing: ({ field }) => `“${field}:” 줄이 없습니다.`,
    badValue: ({ found }) => `여기에 쓸 수 없는 값입니다: “${found}”.`,
    badLine: ({ found }) => `이해할 수 없는 내용입니다: “${found}”.`,
    badCharacter: ({ found }) => `쓸 수 없는 문자입니다: “${found}”.`,
    rowLength: ({ found, expected }) => `이 행은 ${expected}칸이어야 하는데 ${found}칸입니다.`,
    rowCount: ({ found, expected }) => `판은 ${expected}행이어야 하는데 ${found}행입니다.`,
    dataLength: ({ found, expected }) =>
      `판 데이터의 길이가 머리말과 다릅니다(필요 ${expected}, 실제 ${found}).`,
    mineCount: ({ found, expected }) =>
      `배치의 지뢰는 ${found}개인데 머리말에는 ${expected}개입니다.`,
    wrongNumber: ({ tile, found, expected }) =>
      `${placeInKo(tile)} 칸의 숫자는 ${found}인데 주변 지뢰는 ${expected}개입니다.`,
    illegalMove: ({ number }) => `${number}번째 수는 둘 수 없습니다.`,
    timeOrder: () => "이 수의 시각이 앞의 수보다 이릅니다.",
  },
  ja: {
    empty: () => "テキストが空のため、開くものがありません。",
    tooMuchWork: () => "戻す操作が多すぎて再生できません。",
    binaryReplay: () =>
      "このバイナリファイルは、MBFの盤面でも、AVF、EVF、RMV、MVFのリプレイでもありません。リプレイのはずなら、先頭が壊れています。",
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
      `${placeInJa(tile)}のマスは${found}ですが、周りの地雷は${expected}個です。`,
    illegalMove: ({ number }) => `${number}手目は打てません。`,
    timeOrder: () => "この手の時刻が、前の手より早くなっています。",
  },
};

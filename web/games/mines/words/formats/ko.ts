// Korean.

import type { TileKey } from "bridge/mines";
import type { FormatWords } from "./en.ts";

const place = ([x, y]: TileKey): string => `${x + 1}열 ${y + 1}행`;

export const formatWords: FormatWords = {
  onLine: (line, cause) => `${line}번째 줄: ${cause}`,
  boardErrors: {
    width: ({ found }) => `가로는 1~255여야 합니다. 입력값: ${found}.`,
    height: ({ found }) => `세로는 1~255여야 합니다. 입력값: ${found}.`,
    tooSmall: ({ tiles }) => `가로×세로는 10칸 이상이어야 합니다. 지금은 ${tiles}칸입니다.`,
    mineCount: ({ found, most }) => `이 판의 지뢰는 1~${most}개여야 합니다. 입력값: ${found}.`,
    noSafeTile: () => "안전한 칸이 하나 이상 필요합니다.",
    repeatedMine: () => "같은 지뢰가 두 번 적혀 있습니다.",
    noSuchTile: ({ tile }) => `${place(tile)} 위치에는 칸이 없습니다.`,
    notSafe: ({ tile }) => `${place(tile)} 칸은 안전해야 합니다.`,
  },
  problems: {
    empty: () => "텍스트가 비어 있어 열 것이 없습니다.",
    tooLarge: () => "4 MB 한도를 넘습니다.",
    tooMuchWork: () => "무르기가 너무 많아 재생할 수 없습니다.",
    unrecognised: () => "Isomines가 아는 형식의 판, 국면, 리플레이가 아닙니다.",
    binaryReplay: () =>
      "이 이진 파일은 MBF 판이 아닙니다. AVF, RMV, MVF, EVF 리플레이라면 먼저 RAWVF로 변환하세요.",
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
      `${place(tile)} 칸의 숫자는 ${found}인데 주변 지뢰는 ${expected}개입니다.`,
    illegalMove: ({ number }) => `${number}번째 수는 둘 수 없습니다.`,
    timeOrder: () => "이 수의 시각이 앞의 수보다 이릅니다.",
  },
  puzzleErrors: {
    impossible: () => "불가능한 퍼즐입니다. 숫자와 지뢰 수에 맞는 배치가 없습니다.",
    nothingToProve: () => "증명할 것이 없는 퍼즐입니다. 확실한 닫힌 칸이 없습니다.",
    tooTangled: () => "너무 복잡해 정확히 검사할 수 없는 퍼즐입니다. 더 작게 만드세요.",
    unprovenFlag: ({ tile }) => `${place(tile)} 칸의 깃발은 증명할 수 없습니다. 지워 주세요.`,
  },
};

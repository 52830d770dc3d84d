// Korean.

import type { TileKey } from "bridge/mines";
import type { FormatWords } from "./en.ts";

export const place = ([x, y]: TileKey): string => `${x + 1}열 ${y + 1}행`;

export const formatWords: FormatWords = {
  tooLarge: "4 MB 한도를 넘습니다.",
  unrecognised: "Isomines가 아는 형식의 판, 국면, 리플레이가 아닙니다.",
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
  puzzleErrors: {
    impossible: () => "불가능한 퍼즐입니다. 숫자와 지뢰 수에 맞는 배치가 없습니다.",
    nothingToProve: () => "증명할 것이 없는 퍼즐입니다. 확실한 닫힌 칸이 없습니다.",
    tooTangled: () => "너무 복잡해 정확히 검사할 수 없는 퍼즐입니다. 더 작게 만드세요.",
    unprovenFlag: ({ tile }) => `${place(tile)} 칸의 깃발은 증명할 수 없습니다. 지워 주세요.`,
  },
};

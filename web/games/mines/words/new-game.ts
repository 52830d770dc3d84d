// The page's words, with those of New game.

import { inPageLanguage } from "../../../shell/words/page-language.ts";
import type { Words } from "./en.ts";

const en = {
  mode: "Mode",
  dailyNote: (level: string): string => `${level} · the same for everyone today`,
  custom: "Custom",
  width: "Width",
  height: "Height",
  mines: "Mines",
  notANumber: (name: string): string => `${name} must be a whole number.`,
  logic: "Logic",
  logicNotes: {
    any: "One number at a time, and now and then two together.",
    easy: "One number at a time is always enough.",
    medium: "At least once, you must compare two numbers.",
    hard: "At least once, you need three numbers together, or the count of mines.",
  },
};

const ko: typeof en = {
  mode: "모드",
  dailyNote: (level) => `${level} · 오늘은 모두가 같은 판`,
  custom: "사용자 지정",
  width: "가로",
  height: "세로",
  mines: "지뢰",
  notANumber: (name) => `${name} 값은 정수여야 합니다.`,
  logic: "추리",
  logicNotes: {
    any: "숫자를 하나씩 보고, 가끔 둘을 함께 봅니다.",
    easy: "숫자를 하나씩만 봐도 풀립니다.",
    medium: "적어도 한 번은 숫자 둘을 비교해야 합니다.",
    hard: "적어도 한 번은 숫자 셋 이상이나 남은 지뢰 수가 필요합니다.",
  },
};

const ja: typeof en = {
  mode: "モード",
  dailyNote: (level) => `${level} · 今日は全員が同じ盤面`,
  custom: "カスタム",
  width: "幅",
  height: "高さ",
  mines: "地雷",
  notANumber: (name) => `${name}は整数で入力してください。`,
  logic: "推理",
  logicNotes: {
    any: "数字を1つずつ、ときどき2つまとめて見ます。",
    easy: "数字を1つずつ見るだけで解けます。",
    medium: "少なくとも一度、2つの数字を比べる必要があります。",
    hard: "少なくとも一度、3つ以上の数字か残りの地雷数が必要です。",
  },
};

export type NewGameWords = Words & typeof en;

export function withNewGameWords(words: Words): NewGameWords {
  return { ...words, ...inPageLanguage({ en, ko, ja }) };
}

// The names of the pieces and the sides, which a diagram needs without the rest.

import type { Language } from "../../../shell/address.ts";
import type { PieceWords } from "./position.ts";

export const PIECE_WORDS: Record<Language, PieceWords> = {
  en: {
    roles: {
      king: "king",
      queen: "queen",
      rook: "rook",
      bishop: "bishop",
      knight: "knight",
      pawn: "pawn",
    },
    sides: { white: "White", black: "Black" },
  },
  ko: {
    roles: { king: "킹", queen: "퀸", rook: "룩", bishop: "비숍", knight: "나이트", pawn: "폰" },
    sides: { white: "백", black: "흑" },
  },
  ja: {
    roles: {
      king: "キング",
      queen: "クイーン",
      rook: "ルーク",
      bishop: "ビショップ",
      knight: "ナイト",
      pawn: "ポーン",
    },
    sides: { white: "白", black: "黒" },
  },
};

// What the Open dialog asks for. This comes with the dialogs.

import type { Language } from "../../../../shell/address.ts";

export const OPEN_PROMPT: Record<Language, string> = {
  en: "Paste a link, a record or a board: rows of text, MBF, a Tatham ID, .mine or Metasweeper’s text. For a review, choose or drop a replay file: AVF, EVF, RMV, MVF or RAWVF.",
  ko: "링크, 기보, 판(텍스트 행, MBF, Tatham ID, .mine, Metasweeper 텍스트)을 붙여 넣으세요. 복기하려면 리플레이 파일(AVF, EVF, RMV, MVF, RAWVF)을 고르거나 끌어다 놓으세요.",
  ja: "リンク、棋譜、盤面（テキストの行、MBF、Tatham ID、.mine、Metasweeperのテキスト）を貼り付けてください。振り返るには、リプレイのファイル（AVF、EVF、RMV、MVF、RAWVF）を選ぶかドロップしてください。",
};

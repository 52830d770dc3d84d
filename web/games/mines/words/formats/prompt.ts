// What the Open dialog asks for. This comes with the dialogs.

import type { Language } from "../../../../shell/address.ts";

export const OPEN_PROMPT: Record<Language, string> = {
  en: "Paste a link, a record or a board as text. You can also drop a replay: AVF, EVF, RMV, MVF or RAWVF.",
  ko: "링크, 기보, 판을 붙여 넣으세요. 리플레이 파일(AVF, EVF, RMV, MVF, RAWVF)을 끌어다 놓아도 됩니다.",
  ja: "リンク、棋譜、盤面を貼り付けるか、リプレイ（AVF、EVF、RMV、MVF、RAWVF）をドロップしてください。",
};

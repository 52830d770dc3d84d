// The two ways to play in a room, for the dialog that opens one and for the room itself.

export const en = {
  board: "Board",
  how: "Play",
  contests: { coop: "Together", race: "Race" },
  explanations: {
    coop: "Up to eight clear one board. One mine ends it for all.",
    race: "Each clears the same board alone. The best time wins.",
  },
};

export const ko: typeof en = {
  board: "판",
  how: "방식",
  contests: { coop: "함께", race: "경주" },
  explanations: {
    coop: "최대 여덟 명이 한 판을 함께 풉니다. 지뢰 하나면 모두 끝납니다.",
    race: "같은 판을 각자 풉니다. 가장 빠른 기록이 이깁니다.",
  },
};

export const ja: typeof en = {
  board: "盤面",
  how: "遊び方",
  contests: { coop: "協力", race: "レース" },
  explanations: {
    coop: "最大8人で一つの盤面を開きます。誰かが地雷を踏むと全員終了です。",
    race: "同じ盤面を各自で開きます。最速のタイムが勝ちです。",
  },
};

export const CONTEST_WORDS = { en, ko, ja };

// The school's sentences, in Korean.

import type { SchoolWords } from "./en.ts";

export const ko: SchoolWords = {
  tabs: { today: "오늘", course: "강좌", patterns: "패턴" },
  figures: { done: "완료", due: "남음", rating: "레이팅", best: "최고" },
  leave: "나가기",
  skip: "넘기기",
  next: "다음",
  done: "완료",
  again: "다시",
  nextLesson: "다음 수업",
  place: (number, total) => `${total}문제 중 ${number}번`,
  solvedCount: (solved) => `${solved}문제 성공`,
  upNext: (lesson) => `다음 수업: ${lesson}`,
  courseDone: "모든 수업을 마쳤습니다.",

  drills: "나의 복습",
  drillsAbout: "내 게임의 장면을 돌려서 다시 풉니다.",
  noDrills: "게임을 끝내면, 불필요한 찍기와 오래 망설인 장면이 여기에 나옵니다.",
  nextDrill: (when) => `지금은 다 했습니다. 다음 복습은 ${when}입니다.`,
  allLearned: "모두 익혔습니다. 새 게임을 하면 새 복습이 생깁니다.",
  causes: {
    guess: (when) =>
      `${when} 여기서 찍었지만 확실한 수가 있었습니다. 그 자리를 돌려 놓았고, 빈 자리에는 지뢰가 없습니다.`,
    hesitation: (when) =>
      `${when} 여기서 오래 망설였습니다. 그 자리를 돌려 놓았고, 빈 자리에는 지뢰가 없습니다.`,
  },
  drillWas: (topic) => `핵심: ${topic}.`,
  comesBack: (when) => `${when}에 다시 나옵니다.`,
  learned: "이 장면은 완전히 익혔습니다.",

  puzzles: "퍼즐",
  puzzlesAbout: "실력에 맞춰 끝없이 나옵니다.",
  rating: (rating) => `레이팅 ${rating}`,
  puzzleRule: "빈 자리에는 지뢰가 없습니다. 오답, 찍기, 힌트, 넘기기는 실패로 칩니다.",
  ratedAlready: "실패로 기록되었습니다. 마저 풀어도 더 잃지 않습니다.",
  puzzleWas: (topic, rating) => `핵심: ${topic}. 이 퍼즐의 레이팅은 ${rating}입니다.`,

  rush: "러시",
  rushAbout: "3분 동안 최대한 많이 풉니다.",
  rushRule: "점점 어려워집니다. 힌트는 없고, 세 번 틀리면 끝납니다.",
  missesLeft: (misses) => `기회 ${misses}번`,
  rushOver: (isTimeUp, solved) =>
    `${isTimeUp ? "시간이 다 되었습니다" : "세 번 틀렸습니다"}. ${solved}문제를 풀었습니다.`,
  newBest: "최고 기록입니다!",
  bestIs: (best) => `최고 기록은 ${best}문제입니다.`,

  patternsAbout:
    "내 게임, 복습, 퍼즐을 바탕으로 약한 것부터 보여 줍니다. 고르면 연습할 수 있습니다.",
  standings: { weak: "약함", growing: "느는 중", strong: "강함", untried: "아직" },
  cleanOf: (clean, tries) => `최근 ${tries}번 중 ${clean}번 성공`,
  slips: (slips) => `게임에서 ${slips}번 놓침`,

  topics: {
    oneNumber: {
      name: "숫자 하나",
      gist: "모두 지뢰, 또는 모두 안전",
      lesson:
        "숫자는 모서리까지 포함한 둘레의 지뢰 수입니다. 그 지뢰에 깃발이 다 있으면 나머지 칸은 안전하니 누르세요. 닫힌 칸이 딱 그만큼이면 모두 지뢰이니, ‘지뢰’로 바꾸고 누르세요.",
    },
    corner: {
      name: "모서리",
      gist: "한 칸만 남은 1",
      lesson:
        "닫힌 곳이 뾰족하게 나온 데를 보세요. 그 모서리에만 닿은 1은 지뢰를 알려 주고, 그 지뢰로 옆의 숫자들도 채워지곤 합니다.",
    },
    oneOne: {
      name: "1-1",
      gist: "셋째 칸은 안전",
      lesson:
        "빈 자리와 판 바깥에는 지뢰가 없습니다. 첫 1은 닫힌 칸 둘에만 닿으므로 지뢰는 그중 하나입니다. 옆의 1도 그 두 칸에 닿으니 같은 지뢰로 채워집니다. 그 1의 나머지 칸은 안전합니다.",
    },
    oneTwo: {
      name: "1-2",
      gist: "먼 칸은 지뢰",
      lesson:
        "벽을 따라, 1은 2와 함께 닿은 두 칸에 지뢰를 하나만 허락합니다. 그래서 2의 셋째 칸은 지뢰이고, 1의 셋째 칸은 안전합니다.",
    },
    oneTwoOne: {
      name: "1-2-1",
      gist: "지뢰는 1 앞에",
      lesson: "양쪽에서 본 1-2입니다. 지뢰는 두 1의 앞에 있고, 2의 앞 칸은 안전합니다.",
    },
    oneTwoTwoOne: {
      name: "1-2-2-1",
      gist: "지뢰는 2 앞에",
      lesson: "1-2 둘이 등을 맞댄 모양입니다. 지뢰는 두 2의 앞에 있고, 1의 앞 칸은 안전합니다.",
    },
    reduction: {
      name: "깃발 빼기",
      gist: "먼저 깃발을 빼세요",
      lesson:
        "숫자에서 닿아 있는 깃발 수를 빼 보세요. 깃발 하나가 닿은 2는 1이고, 3은 2입니다. 그러면 아는 패턴이 보입니다.",
    },
    hole: {
      name: "구멍",
      gist: "틈 너머를 보세요",
      lesson:
        "벽의 틈에 숫자가 하나 있습니다. 틈 앞의 숫자는 양옆 칸에 지뢰를 둡니다. 안쪽 숫자가 그것으로 채워지면 그 뒤의 칸은 안전합니다.",
    },
    pair: {
      name: "숫자 둘",
      gist: "패턴 뒤의 원리",
      lesson:
        "칸을 함께 쓰는 두 숫자를 보세요. 필요한 지뢰 수의 차이가 큰 쪽에만 닿은 칸 수와 같으면, 그 칸은 모두 지뢰이고 작은 쪽에만 닿은 칸은 안전합니다.",
    },
    chain: {
      name: "만약에",
      gist: "숫자 셋 이상",
      lesson:
        "둘로 안 풀리면 한 칸이 지뢰라고, 또는 안전하다고 가정하고 숫자를 따라가 보세요. 숫자가 어긋나면 그 반대가 참입니다. 도중에 두 경우로 나눌 때도 있습니다. 힌트가 한 단계씩 보여 줍니다.",
    },
    counting: {
      name: "지뢰 세기",
      gist: "남은 수도 단서입니다",
      lesson:
        "끝이 가까우면 위쪽 깃발 옆의 남은 지뢰 수를 보세요. 숫자들이 그 지뢰를 모두 쓰면 다른 칸은 안전합니다. 다 담지 못하면 나머지는 다른 칸에 있습니다.",
    },
    guessing: {
      name: "잘 찍기",
      gist: "확실한 칸이 없을 때",
      lesson:
        "클래식 판에서는 찍어야 할 때가 있습니다. 여덟 칸에 닿은 1은 칸마다 1/8, 세 칸에 닿은 2는 2/3의 위험입니다. 남은 지뢰는 숫자에 닿지 않은 칸에 퍼져 있습니다. 비교해서 가장 낮은 곳을 고르세요.",
    },
  },
};

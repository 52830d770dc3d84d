// Korean.

import type { DialogWords } from "./en.ts";

export const ko: DialogWords = {
  leftGame: "이전 게임 이어 하기",
  openPrompt: "타운 게임이나 그 링크를 붙여 넣으세요. 파일을 끌어다 놓아도 됩니다.",
  startPageGameOver: "이 페이지의 게임 다시 시작",
  coverWarning:
    "자리를 비운 사람에게만 쓰세요. 언제든 자리를 되찾을 수 있지만, 컴퓨터가 둔 수는 그대로 남습니다.",
  people: "이 기기에서 할 사람",
  computers: "컴퓨터",
  levelLabel: "컴퓨터의 실력",
  levels: { easy: "쉬움", hard: "어려움" },
  filledTo: "컴퓨터로 채울 총인원",
  noComputers: "없음",
  tableNotes: {
    solo: "혼자서 점수에 도전합니다.",
    computers: "컴퓨터와 겨룹니다.",
    shared: "기기를 돌려 가며 합니다. 차례 사이에는 손패가 가려집니다.",
  },
  solo: "혼자",
  playerCount: (players) => `${players}인`,
  inRound: (round) => `${round}라운드`,
  pointCount: (points) => `${points}점`,

  townSettings: { townPace: "컴퓨터의 속도", townGuide: "첫 라운드 안내" },
  townOptions: { calm: "천천히", quick: "빠르게", guided: "켬", unguided: "끔" },

  linkToGame: "이 게임의 링크 복사",
  linkToDeal: "같은 패의 링크 복사",
  copyRecord: "텍스트로 복사",
  saveRecord: "파일로 저장",
  shareWarning: "이것을 여는 사람은 자기만의 사본을 받고, 모든 손패를 볼 수 있습니다.",

  signsTitle: "기호의 뜻",
  signs: {
    household:
      "가계는 마을 사람들의 지갑이며 누구의 것도 아닙니다. 임금이 모두 여기로 가고, 가게는 여기서 돈을 받습니다.",
    wage: "이번 라운드가 끝날 때 일꾼 모두에게 줄 임금.",
    coin: "동전. 임금을 내는 데 쓰고, 끝나면 하나에 1점입니다.",
    laurel: "점수. 카드의 오른쪽 위는 그 가치로, 점수이자 파는 값입니다.",
    card: "덱에서 카드를 뽑습니다.",
    hand: "손패에서 버립니다. ↑가 붙으면 손패 한도가 늘어납니다.",
    goods: "물자: 지불에만 쓰는 카드.",
    hammer: "손패의 건물을 짓습니다. 빼기 표시는 할인입니다.",
    worker: "일꾼: 맨 위에는 남은 수, 마을 옆에는 전체 수와 한도. ↑가 붙으면 한도가 늘어납니다.",
    hourglass: "다음 라운드에 들어옵니다.",
    eye: "그만큼 카드를 보고 1장을 갖습니다.",
    star: "별. 끝날 때 점수가 됩니다.",
    flag: "다음 라운드에 먼저 시작합니다.",
    house: "× 뒤에 오면 건물마다 받는 점수. 색이 있는 집은 그 색 카드만 셉니다.",
  },

  allCards: "모든 카드",
  copies: (copies) => `덱에 ${copies}장`,
  opensIn: (round) => `${round}라운드부터`,

  helpGoal: "8라운드 뒤에 건물, 보너스, 별, 현금의 점수 합이 가장 높으면 이깁니다.",
  helpSteps: [
    "차례마다 일꾼 한 명을 빈 공공 일터나 내 건물에 보냅니다. 누르면 설명이 나오고, 한 번 더 누르면 보냅니다.",
    "망치가 있는 곳에서는 손패의 건물을 짓습니다. 비용은 다른 카드로 냅니다. 물자는 지불에만 씁니다.",
    "모두 일하고 나면 일꾼마다 임금을 가계에 냅니다. 가게는 가계에 돈이 있을 때만 돈을 줍니다.",
    "돈이 모자라면 꼭 필요한 만큼 건물을 팝니다. 판 건물은 공공 일터가 됩니다.",
    "임금을 내기 전에 손패를 한도까지 버립니다. 그다음 새 일꾼이 준비되고, 새 일터가 열립니다.",
    "명소는 일꾼을 받지 않고 팔 수도 없지만, 끝날 때 보너스를 줍니다. 동점이면 현금이 많은 쪽이 이깁니다.",
  ],
  helpWages: (wages, penalty) =>
    `라운드별 일꾼 한 명의 임금: ${wages}. 못 낸 동전 하나마다 ${penalty}점을 잃습니다.`,
  startGuide: "안내를 보며 하기",
  keys: {
    "← ↑ ↓ →": "카드 사이 이동",
    "Enter, Space": "카드 고르기. 일터에서 한 번 더 누르면 보내기",
    C: "확정",
    Esc: "선택 취소",
    "W, T, D": "공공 일터, 내 일터, 손패로 이동",
    H: "힌트",
    "S, L": "현황, 최근 수 읽기",
    ", . Home End": "끝난 게임 되돌려 보기",
  },
};

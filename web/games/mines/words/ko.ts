// Korean.

import { shellWords } from "../../../shell/words/ko.ts";
import type { Words } from "./en.ts";
import { formatWords } from "./formats/ko.ts";

export const words: Words = {
  ...shellWords,
  ...formatWords,

  needsGame: "퍼즐과 그림에는 보여 줄 국면이 필요합니다.",
  newDay: "날이 바뀌어 새 판입니다. 지난 판은 ‘내 게임’에 있습니다.",
  gaveUp: "이 지뢰 수로는 찍기 없는 판을 찾지 못했습니다.",
  gaveUpOnLogic: "이 크기에서는 그 난이도의 판을 찾지 못했습니다.",
  playAnyLogic: "아무 찍기 없는 판으로 하기",
  playClassic: "클래식 판으로 하기",

  minesLeft: "남은 지뢰",
  time: "시간",
  found: "찾은 칸",
  chooseLevel: "난이도 선택",
  progress: "진행률",
  toolSwitch: "탭 동작",
  tools: { dig: "파기", flag: "깃발" },
  claims: { dig: "안전", flag: "지뢰" },
  undo: "무르기",
  pause: "일시 정지",
  zoomIn: "확대",
  zoomOut: "축소",
  fit: "판 전체 보기",
  ways: {
    backToGame: "내 게임으로",
    previousGame: "이전 게임 계속하기",
    addressBoard: "이 페이지의 판으로",
    restoreAnswers: "내 답 되살리기",
  },
  levels: { casual: "캐주얼", beginner: "초급", intermediate: "중급", expert: "고급" },
  modes: { "no-guess": "찍기 없음", classic: "클래식" },
  logics: { any: "무작위", easy: "쉬움", medium: "보통", hard: "어려움" },
  activities: { replay: "리플레이", analysis: "분석", puzzle: "퍼즐" },
  daily: "오늘의 판",

  startAnywhere: "아무 칸이나 열어 시작하세요. 첫 칸은 항상 안전합니다.",
  startMarked: "표시된 칸에서 시작하세요.",
  flagIsOn: "지금은 탭하면 깃발을 꽂습니다. 시작하려면 ‘파기’로 바꾸세요.",
  startUnknown: "이 판에는 시작 칸이 없어서 첫 칸이 지뢰일 수 있습니다.",
  modeNotes: {
    "no-guess": "이 판은 찍지 않고 풀 수 있습니다.",
    classic: "클래식 판입니다. 찍어야 할 수도 있습니다.",
  },
  importedBoard: "안전한 칸을 모두 여세요. 찍어야 할 수도 있습니다.",
  analysing: "분석용 국면입니다. 깃발, 힌트, 확률을 써 보세요.",
  paused: "일시 정지 중입니다.",
  dealing: "찍기 없는 판을 찾는 중…",
  reviewing: "수를 복기하는 중…",
  zoomedToTap: "확대했습니다. 칸을 다시 탭하거나, 끌어서 둘러보세요.",
  oddsExact: "각 칸이 지뢰일 확률(%)입니다. ✓는 안전, !는 지뢰입니다.",
  oddsEstimated: "이 확률(%)은 추정치입니다. ✓(안전)와 !(지뢰)만 증명되었습니다.",
  showOdds: "확률 보기",
  hideOdds: "확률 숨기기",
  impossible: "불가능한 국면입니다. 숫자와 지뢰 수에 맞는 배치가 없습니다.",
  nothingLeft: "더 찾을 것이 없습니다.",
  tooEarly: "첫 칸은 반드시 안전하므로 아직 확률이 없습니다.",

  hintSteps: { explain: "설명", next: "다음", follow: "두기", dismiss: "확인" },
  firstClick: "✓ 칸에서 시작하세요. 반드시 안전합니다.",
  lookAt: (clues, pair, usesTotal) =>
    pair
      ? "동그라미 숫자와 네모 숫자를 비교해 보세요. 둘 다에 닿은 닫힌 칸은 어디일까요?"
      : `동그라미 ${usesTotal ? "숫자와 남은 지뢰 수를" : clues === 1 ? "숫자와 그 주변 칸을" : "숫자들을 함께"} 보세요.`,
  reasons: ({ mine, sign, decided, clues, beside, percent }) => {
    const so = `${sign} 칸은 ${mine ? "지뢰입니다" : "안전합니다"}`;
    const lacking = (number: number, needs: number): string =>
      `지뢰 ${needs}개가 ${needs < number ? "더 " : ""}필요`;
    return {
      satisfied: ({ number }) =>
        number === 0
          ? `동그라미 칸은 빈칸이라 주변에 지뢰가 없습니다. 그래서 ${so}.`
          : `동그라미 ${number}의 지뢰 ${number}개에는 이미 깃발이 있습니다. 그래서 ${so}.`,
      crowded: ({ number }) =>
        `동그라미 ${number}에는 ${lacking(number, decided)}한데 남은 칸도 ${decided}개뿐입니다. 그래서 ${so}.`,
      pairSafe: ({ first, second, shared, elsewhere }) =>
        `동그라미 ${first}에는 ${lacking(first, shared + elsewhere)}한데 빗금 밖에는 ${elsewhere ? `${elsewhere}칸뿐이라` : "칸이 없어"}, 빗금 칸에 지뢰 ${shared}개가 꼭 있습니다. 네모 ${second}에는 그것으로 충분하므로 ${so}.`,
      pairMine: ({ first, second, shared, needs }) =>
        `네모 ${second}에는 ${lacking(second, needs)}한데, 동그라미 ${first} 때문에 빗금 칸에는 ${shared}개까지만 들어갑니다. 그래서 ${so}.`,
      set: ({ ways }) =>
        `동그라미 숫자를 모두 만족하는 지뢰 배치는 ${ways ?? "여러 "}가지이고, ${ways === 1 ? "그" : "어느"} 배치에서${ways === 1 ? "" : "나"} ${so}.`,
      total: ({ left, most }) => {
        if (left === 0) return `모든 지뢰에 깃발이 있으므로 ${so}.`;
        if (clues === 0) return `남은 지뢰도 닫힌 칸도 ${left}개입니다. 그래서 ${so}.`;
        if (beside)
          return `남은 지뢰는 ${left}개입니다. 이 수와 동그라미 숫자에 모두 맞는 배치에서는 언제나 ${so}.`;
        return mine
          ? `남은 지뢰 ${left}개 중 동그라미 숫자 옆에는 ${most}개까지만 들어갑니다. 나머지가 다른 칸을 채우므로 ${so}.`
          : `남은 지뢰 ${left}개는 모두 동그라미 숫자 옆에 있어야 합니다. 그래서 ${so}.`;
      },
      guess: ({ exact }) =>
        exact
          ? `안전하다고 증명되는 칸이 없어 찍어야 합니다. ? 칸이 가장 안전하며, 지뢰일 확률은 ${percent}입니다.`
          : `너무 복잡해 다 세지 못했고 증명도 찾지 못했습니다. ? 칸이 약 ${percent}로 가장 안전해 보입니다.`,
    };
  },
  inferences: {
    suppose: ({ mine }) =>
      mine ? "● 칸이 지뢰라고 가정해 봅시다." : "○ 칸이 안전하다고 가정해 봅시다.",
    follows: ({ number, mine }) =>
      mine
        ? `그러면 동그라미 ${number}의 남은 칸, 곧 테두리 ● 칸은 모두 지뢰여야 합니다.`
        : `그러면 동그라미 ${number}의 지뢰가 다 차서, 테두리 ○ 칸은 안전하게 됩니다.`,
    firstCase: () => "이제 두 경우가 있습니다. 먼저 테두리 ● 칸도 지뢰라고 해 봅시다.",
    otherCase: () => "그 경우는 안 되므로, 테두리 ○ 칸은 안전해야 합니다.",
    breaks: ({ number, over }) =>
      `하지만 그러면 동그라미 ${number}에 닿는 지뢰가 ${over ? "너무 많습니다" : "모자랍니다"}.`,
    overTotal: ({ mines, left }) =>
      left < 0
        ? "하지만 그러면 남은 지뢰 수를 넘습니다."
        : `하지만 동그라미 숫자에 지뢰 ${mines}개가 더 필요한데, ${left}개만 남습니다.`,
    underTotal: ({ mines, left }) =>
      `하지만 동그라미 숫자 때문에, 남은 지뢰 ${left}개 중 ${mines}개만 닫힌 칸에 들어갑니다.`,
  },
  patterns: { corner: "모서리", hole: "구멍" },
  pattern: (name, reduced) => `${reduced ? "깃발을 빼면 " : ""}${name} 패턴입니다.`,
  leaveOutProved: "흰 칸은 안전하니 빼고 보세요.",
  wrongFlag: () => "그 칸의 깃발은 틀렸습니다.",
  marks: {
    ringed: "동그라미",
    boxed: "네모",
    striped: "빗금",
    supposed: "테두리",
    safe: "안전",
    mine: "지뢰",
    guess: "가장 안전",
  },

  puzzleTask: (total) => `안전한지 지뢰인지 증명할 수 있는 칸을 모두 표시하세요. ${total}개입니다.`,
  rightAnswer: (mine, left) =>
    `맞습니다. ${mine ? "지뢰입니다" : "안전합니다"}. ${left}개 남았습니다.`,
  safestTask: "확실한 칸이 없습니다. 가장 덜 위험한 칸을 ‘안전’으로 표시하세요.",
  notSafest: (risk) => `그 칸의 위험은 ${risk}입니다. 더 안전한 칸이 있습니다.`,
  foundSafest: "그것이 최선의 찍기입니다. 숫자는 지뢰일 확률(%)입니다.",
  wrongAnswer: "아닙니다.",
  onlyAGuess: (risk) => `그것은 찍기입니다. 그 칸에 지뢰가 있어도(${risk}) 없어도 숫자가 맞습니다.`,
  solved: "풀었습니다! 증명할 수 있는 칸을 모두 찾았습니다.",

  result: "결과",
  won: "이겼습니다!",
  lost: "지뢰를 밟았습니다.",
  safeMoveExisted: "안전한 수가 있었습니다. ✓ 칸입니다.",
  noSafeMove: (exact, risk) =>
    exact
      ? `안전한 수는 없었습니다. 그 수의 위험은 ${risk}였습니다.`
      : `안전한 수를 찾지 못했습니다. 그 수의 위험은 약 ${risk}였습니다.`,
  assisted: "도움을 받아 승리와 최고 기록에 오르지 않습니다.",
  seenBefore: "지뢰를 본 적이 있는 판이라 기록되지 않습니다.",
  uncounted: "이런 판은 통계에 기록되지 않습니다.",
  metBefore: "전에 본 판이라 최고 기록에 오르지 않습니다.",
  unranked: "이 판은 최고 기록에 오르지 않습니다.",
  newBest: "개인 최고 기록입니다!",
  efficiency: "효율",
  best: "최고",
  challenge: "도전장",
  calendar: "달력",
  withLogic: (depth) => `논리 ${depth}`,
  playAgain: "한 판 더",
  retry: "이 판 다시 하기",
  seconds: (amount) => `${amount}초`,

  cleared: "진행률",
  actions: { open: "열기", flag: "깃발", chord: "주변 열기", undo: "무르기" },

  boardSummary: (width, height, mines) => `지뢰밭, ${width}열 ${height}행, 지뢰 ${mines}개.`,
  keysInBrief:
    "화살표로 이동, 스페이스로 열기, F는 깃발, Q는 물음표, S는 주변 읽기, J는 덜 풀린 다음 숫자로 이동, H는 힌트입니다.",
  place: (column, row) => `${column}열 ${row}행`,
  appearances: {
    closed: "닫힘",
    question: "물음표",
    flag: "깃발",
    wrongFlag: "틀린 깃발",
    hit: "터진 지뢰",
    mine: "지뢰",
    hole: "칸 없음",
    blank: "빈칸",
  },
  compass: ["위", "오른쪽 위", "오른쪽", "오른쪽 아래", "아래", "왼쪽 아래", "왼쪽", "왼쪽 위"],
  arrows: { up: "위", right: "오른쪽", down: "아래", left: "왼쪽" },
  around: "주변",
  nextNumber: "다음 숫자",
  provenSafe: "안전",
  provenMine: "확실한 지뢰",
  risk: (risk) => `위험 ${risk}`,
  opened: (tiles) => `${tiles}칸을 열었습니다.`,
  undone: "수를 물렀습니다.",
  refusals: {
    noSuchTile: "여기에는 칸이 없습니다.",
    gameOver: "게임이 끝났습니다.",
    noMinefield: "이 국면에는 지뢰 배치가 없어 칸을 열 수 없습니다.",
    flagged: "깃발이 꽂힌 칸입니다.",
    alreadyOpen: "이미 열린 칸입니다.",
    notOpen: "숫자 칸만 주변을 열 수 있습니다.",
    wrongFlagCount: "숫자 주변을 열려면 먼저 그 수만큼 깃발을 꽂으세요.",
    nothingToOpen: "여기에는 더 열 칸이 없습니다.",
    nothingToUndo: "무를 수가 없습니다.",
  },

  sizeLine: (width, height, mines) => `${width}×${height} · 지뢰 ${mines}개`,
  dailyBoard: "오늘의 판",
  pad: "커서 버튼",
  views: { iso: "비스듬히 보기", flat: "위에서 보기" },
  statistics: "통계",
  school: "학교",
  learn: "배우기",
  practise: "복습",
  drillsDue: (drills) => `복습 ${drills}개`,

  copyResult: "결과 복사",
};

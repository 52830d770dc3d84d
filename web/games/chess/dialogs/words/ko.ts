// Korean.

import type { DialogWords } from "./en.ts";

export const ko: DialogWords = {
  offerDraw: "무승부 제안",
  resign: "기권",
  resignAs: (side) => `${side} 기권`,
  analyse: "분석",
  playFromHere: "여기서부터 두기",
  leftGame: "이전 게임 계속하기",
  openPrompt: "FEN, PGN, 링크를 붙여 넣으세요. 파일을 끌어다 놓아도 됩니다(4 MB, 20,000게임까지).",

  startPageGameOver: "이 페이지의 게임을 처음부터",
  opponent: "상대",
  opponents: { computer: "컴퓨터", friend: "친구", none: "분석" },
  side: "내 색",
  levelLabel: "레벨",
  levelNames: ["첫 대국", "입문", "초급", "중급", "동호인", "상급", "고수", "최강"],
  clock: "시계",
  noClock: "없음",
  clockName: (minutes, seconds) =>
    seconds === "0" ? `${minutes}분` : `${minutes}분 + ${seconds}초`,
  startFrom: "시작 국면",
  starts: { standard: "기본 배치", chess960: "체스960 배치", shown: "지금 판의 국면" },

  linkToGame: "이 게임의 링크 복사",
  linkToPuzzle: "이 퍼즐의 링크 복사",
  linkToPosition: "이 국면의 링크 복사",
  copyFen: "FEN 복사",
  copyPgn: "PGN 복사",
  savePgn: "PGN 파일 저장",

  chooseGame: "게임 선택",
  search: "검색",
  untitled: "제목 없음",
  noMatch: "맞는 게임이 없습니다.",
  playedAs: (side) => side,
  moveCount: (moves) => `${moves}수`,

  helpGoal: "상대 킹을 피할 수 없게 공격하세요. 그것이 체크메이트이고, 승리입니다.",
  helpSteps: [
    "두기: 기물을 누른 다음 점이 찍힌 칸을 누르세요. 끌어다 놓아도 됩니다.",
    "캐슬링: 킹을 두 칸 옮기거나 룩 위로 옮기세요.",
    "막혔나요? 힌트를 누를 때마다 기물, 이유, 수를 차례로 알려 줍니다.",
    "대국이 끝나면 복기가 실수를 표시하고, 그 자리에서 다시 둘 수 있습니다.",
    "입력란에는 e4, Nf3, g1f3 같은 수와 hint, undo, draw, accept, decline, resign, flip, review, next, back, last, clocks, pieces 명령을 쓸 수 있습니다.",
    "랭크(4), 파일(e), 기물의 대문자(N)를 입력하면 무엇이 어디 있는지 알려 줍니다.",
  ],
  keys: {
    "← ↑ ↓ →": "판 위에서 이동",
    "Space, Enter": "기물과 갈 칸 고르기",
    Esc: "내려놓기, 판에서 나가기",
    "/": "수 입력",
    ", . Home End": "수 넘기기(판 밖에서는 ← →도)",
    "V, M": "다음 변화도, 다음 실수",
    "H, U, F": "힌트, 무르기, 회전",
    "K Q R B N P": "내 기물로 이동, Shift와 함께 누르면 상대 기물로",
    "1–8, I": "그 랭크나 커서의 파일 읽기",
    "L, C, S": "마지막 수, 시계, 모든 기물 읽기",
  },
};

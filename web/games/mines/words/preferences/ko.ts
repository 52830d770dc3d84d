import type { PreferenceWords } from "./en.ts";

export const ko: PreferenceWords = {
  sections: { board: "판", flags: "깃발", touch: "터치" },
  settingNames: {
    view: "시점",
    minesTileSize: "칸 크기",
    minesQuestions: "물음표",
    minesNumberFlags: "숫자로 깃발 꽂기",
    minesLongPress: "길게 누르기",
    minesTapZoom: "탭하여 확대",
  },
  settingNotes: {
    minesQuestions: "깃발을 한 번 더 표시하면 ?로 바뀝니다.",
    minesNumberFlags: "남은 이웃이 모두 지뢰일 때, 숫자를 누르면 깃발을 꽂습니다.",
    minesLongPress: "깃발이 꽂힐 때까지 누르는 시간입니다.",
    minesTapZoom: "칸이 작을 때 탭하면 먼저 확대합니다.",
    pad: "화면 낭독기를 위해 키를 버튼으로 보여 줍니다.",
  },
  switches: { off: "끔", on: "켬" },
  fit: "화면에 맞춤",
  padStates: { off: "숨김", on: "표시" },

  helpGoal: "지뢰가 없는 칸을 모두 여세요. 숫자는 이웃 칸에 있는 지뢰의 수입니다.",
  helpNeighbours: "한 칸의 이웃은 여덟 칸입니다. 변에 닿은 네 칸과 꼭짓점에 닿은 네 칸입니다.",
  learnInSchool: "학교에서 차근차근 배우기",
  helpSteps: [
    "열기: 칸을 클릭하거나 탭합니다.",
    "깃발: 오른쪽 클릭, 길게 누르기, 또는 깃발 모드를 씁니다.",
    "숫자만큼 깃발을 꽂은 뒤 그 숫자를 누르면 나머지 이웃이 열립니다.",
    "막혔나요? 힌트가 볼 곳과 이유를 알려 줍니다.",
    "3BV는 판을 여는 데 필요한 최소 클릭 수이고, 효율은 클릭 한 번에 푼 3BV입니다.",
  ],
  keys: {
    "← ↑ ↓ →": "커서 이동",
    "Space, Enter": "열기",
    F: "깃발",
    Q: "물음표",
    "H, O": "힌트, 확률",
    "U, P": "무르기, 일시 정지",
    "N, F2": "새 게임. 끝난 뒤에는 Space도 됩니다",
    "R, V": "회전, 시점 바꾸기",
    "+, −, 0": "확대, 축소, 전체 보기",
    J: "덜 풀린 다음 숫자로 이동",
    S: "주변 읽기(화면 낭독기)",
  },
};

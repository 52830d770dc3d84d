// Korean.

import type { ShellWords } from "./en.ts";

export const shellWords: ShellWords = {
  loading: "Isomines를 불러오는 중…",
  noWebGl: "Isomines에는 WebGL 2가 필요한데, 이 브라우저에서는 없거나 꺼져 있습니다.",
  crashed: "오류가 생겨 Isomines가 멈췄습니다. 새로 고치면 마지막으로 저장된 수부터 이어집니다.",
  reload: "새로 고침",
  showBoard: "판 보기",
  badParameter: ({ name, value, allowed }) =>
    `${name} 값 “${value}”은(는) 쓸 수 없습니다. 가능한 값: ${allowed}.`,
  playDefault: "기본 게임 하기",
  unsaved: "저장소가 막혀 있거나 가득 찼습니다. 계속할 수 있지만 저장되지 않습니다.",
  damagedSave: "저장된 데이터 일부가 손상되어 따로 보관했습니다.",
  newerSave: "저장된 데이터 일부가 더 새로운 Isomines의 것이어서 따로 보관했습니다.",
  download: "내려받기",
  offline: "새로 고침이 필요한데 사이트에 연결할 수 없습니다. 게임은 그대로 있습니다.",
  pageTitle: (title) => `${title} 플레이`,
  close: "닫기",

  myGames: "내 게임",
  allGames: "전체",
  unfinishedGames: "진행 중",
  noGames: "한 수라도 둔 게임은 모두 여기에 보관됩니다.",
  noUnfinishedGames: "진행 중인 게임이 없습니다.",
  showMore: "더 보기",
  delete: "삭제",
  deleteForGood: "완전히 삭제",
  keep: "보관",
  shelfFailed:
    "브라우저의 데이터베이스가 응답하지 않아, 지난 게임이 빠지거나 다시 나타날 수 있습니다.",
  export: "내보내기",
  import: "가져오기",
  importing: "가져오는 중…",
  imports: {
    imported: "설정, 통계, 게임을 가져왔습니다.",
    tooLarge: "파일이 128 MB를 넘습니다. 바뀐 것은 없습니다.",
    noRoom: "저장소가 막혀 있거나 가득 차서 게임을 보관할 수 없습니다. 바뀐 것은 없습니다.",
    otherGame: "다른 게임에서 내보낸 파일입니다. 바뀐 것은 없습니다.",
    newer: "더 새로운 Isomines의 파일입니다. 바뀐 것은 없습니다.",
    damaged: "손상되었거나 Isomines에서 내보낸 파일이 아닙니다. 바뀐 것은 없습니다.",
  },
};

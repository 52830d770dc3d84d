// The few words of rooms that the dialogs need, before any room is open.

const en = {
  invite: "Invite a friend",
  openRoom: "Get a link",
  yourName: "Your name",
  rooms: "Rooms",
  enter: "Open",
  giveUpSeat: "Give up my seat",
  statuses: { waiting: "Waiting room", ownTurn: "Your turn", playing: "In play", over: "Finished" },
};

const ko: typeof en = {
  invite: "친구 초대",
  openRoom: "링크 만들기",
  yourName: "내 이름",
  rooms: "방",
  enter: "열기",
  giveUpSeat: "내 자리 포기",
  statuses: { waiting: "대기실", ownTurn: "내 차례", playing: "진행 중", over: "끝남" },
};

const ja: typeof en = {
  invite: "友だちを招待",
  openRoom: "リンクを作る",
  yourName: "あなたの名前",
  rooms: "ルーム",
  enter: "開く",
  giveUpSeat: "席を手放す",
  statuses: { waiting: "待合室", ownTurn: "あなたの番", playing: "対戦中", over: "終了" },
};

export const SHELF_WORDS = { en, ko, ja };

// What only Statistics, My games and Share say. This file defines the type that each other language
// fills. All three come with the dialogs.

export const en = {
  tabs: { totals: "Totals", trends: "Trends", daily: "Daily" },
  readingGames: "Reading your games…",
  tally: { played: "Played", won: "Won", streak: "Streak", bestStreak: "Best streak" },
  bestTimes: "Best times",
  noResults: "Finish a game, and it will be counted here.",
  shelfWon: "Won",
  shelfProgress: (lost: boolean, percent: number): string =>
    lost ? `Lost at ${percent}%` : `${percent}% cleared`,
  withHelp: "assisted",
  retried: "retried",

  // Share
  challengeAFriend: "Challenge a friend",
  linkTo: {
    board: "Copy a link to this board",
    position: "Copy a link to this position",
    game: "Copy a link to this replay",
  },
  noMinesYet: "This board has no mines yet. Open a tile first, and then copy its link.",
  saveRecord: "Save the record",
  savePicture: "Save a picture",
  otherFormat: "Another format",
  rowsFormat: "Rows of text",
  save: "Save",
  savedWithout: (losses: string[]): string =>
    `Saved, but this format leaves out: ${losses.join(", ")}.`,
  losses: {
    start: "the start tile",
    opened: "open tiles",
    flags: "flags",
    moves: "the moves",
    undos: "undone moves",
    wastedClicks: "wasted clicks",
    tags: "tags",
    shownMines: "the mines shown",
  },
  writeErrors: {
    needsLayout: "This format needs the mine layout, and there is none yet.",
    holes: "This format cannot hold a board with holes.",
    startsMidGame: "This format cannot hold a game that starts from a position.",
    illegalMove: "The record holds a move that cannot be played.",
    tathamLimits: "Tatham’s Mines needs a board of at least ten tiles.",
  },
};

export type RecordWords = typeof en;

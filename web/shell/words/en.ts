// The shell's own sentences. Each game's words include them.

import type { BadParameter } from "../address.ts";

export const shellWords = {
  loading: "Loading Isomines…",
  noWebGl: "Isomines needs WebGL 2, which is missing or switched off in this browser.",
  crashed: "Isomines hit an error and had to stop. Reload to carry on from your last saved move.",
  reload: "Reload",
  showBoard: "Show the board",
  badParameter: ({ name, value, allowed }: BadParameter): string =>
    `“${value}” is not a valid ${name}. Allowed: ${allowed}.`,
  playDefault: "Play the default game",
  unsaved: "Storage is blocked or full. You can play on, but nothing will be saved.",
  damagedSave: "Some saved data is damaged, so it was set aside.",
  newerSave: "Some saved data comes from a newer Isomines, so it was set aside.",
  download: "Download it",
  offline: "This needs a reload, and the site cannot be reached. Your game is as you left it.",
  pageTitle: (title: string): string => `Play ${title}`,
  close: "Close",

  myGames: "My games",
  allGames: "All",
  unfinishedGames: "Unfinished",
  noGames: "Every game in which you make a move is kept here.",
  noUnfinishedGames: "No game is unfinished.",
  showMore: "Show more",
  delete: "Delete",
  deleteForGood: "Delete for good",
  keep: "Keep",
  shelfFailed:
    "The browser’s database did not answer, so older games may be missing here, or come back.",
  export: "Export",
  import: "Import",
  importing: "Importing…",
  imports: {
    imported: "Settings, statistics and games imported.",
    tooLarge: "That file is over 128 MB. Nothing was changed.",
    noRoom: "Storage is blocked or full, so its games cannot be kept. Nothing was changed.",
    otherGame: "That file is an export of another game. Nothing was changed.",
    newer: "That file comes from a newer Isomines. Nothing was changed.",
    damaged: "That file is damaged, or is not an Isomines export. Nothing was changed.",
  },
};

export type ShellWords = typeof shellWords;

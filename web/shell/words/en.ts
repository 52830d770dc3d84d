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
};

export type ShellWords = typeof shellWords;

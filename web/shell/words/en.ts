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
  close: "Close",
};

export type ShellWords = typeof shellWords;

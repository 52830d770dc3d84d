// The minesweeper's descriptor.

import type { GameInfo } from "../../shell/game-info.ts";

export const MINES: GameInfo = {
  id: "mines",
  slug: "isometric-minesweeper",
  tag: "iso-mines",
  crate: "isomines",
  chunkCrates: { formats: "isomines-formats" },
  canvas: true,
  title: "Isomines",
  description: "An isometric minesweeper that never makes you guess.",
  component: "IsoMines",
  // Its released keys name no game.
  savePrefix: "game",
  parameters: {
    level: "level",
    columns: "width",
    rows: "height",
    mines: "mines",
    mode: "mode",
    seed: "seed",
    daily: "daily",
    lang: "lang",
    view: "view",
    kind: "kind",
  },
  colours: ["background", "accent", "closed", "open"],
  boxes: {
    play: { ratio: "4/3", minHeight: 510, maxHeight: 680 },
    puzzle: { ratio: "5/3", minHeight: 450, maxHeight: 520 },
    figure: { ratio: "16/9", minHeight: 400, maxHeight: 480 },
  },
  example: { level: "beginner" },
};

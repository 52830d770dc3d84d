// The minesweeper's descriptor.

import type { GameInfo } from "../../shell/game-info.ts";
import { MINES_ELEMENT } from "./element-info.ts";

export const MINES: GameInfo = {
  ...MINES_ELEMENT,
  id: "mines",
  slug: "isometric-minesweeper",
  crate: "isomines",
  chunkCrates: {
    formats: "isomines-formats",
    "formats-code-pages": "isomines-code-pages",
    inspector: "isomines-inspector",
    results: "isomines-results-app",
    school: "isomines-school-app",
  },
  hasRooms: true,
  hasFence: true,
  canvas: true,
  description: "An isometric minesweeper that never makes you guess.",
  component: "IsoMines",
  // Its released keys name no game.
  savePrefix: "game",
  example: { level: "beginner" },
};

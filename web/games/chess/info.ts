// Chess's descriptor.

import type { GameInfo } from "../../shell/game-info.ts";
import { CHESS_ELEMENT } from "./element-info.ts";

export const CHESS: GameInfo = {
  ...CHESS_ELEMENT,
  id: "chess",
  slug: "chess",
  crate: "isomines-chess-app",
  chunkCrates: { worker: "isomines-chess-worker" },
  hasRooms: true,
  hasFence: true,
  canvas: false,
  description: "Chess with an opponent that explains, puzzles and annotated games.",
  component: "IsoChess",
  savePrefix: "chess:game",
  example: { level: "3" },
};

// Town's descriptor.

import type { GameInfo } from "../../shell/game-info.ts";
import { TOWN_ELEMENT } from "./element-info.ts";

export const TOWN: GameInfo = {
  ...TOWN_ELEMENT,
  id: "town",
  slug: "town",
  crate: "isomines-town-app",
  chunkCrates: {},
  hasRooms: true,
  canvas: false,
  description: "A card game of workers, wages and buildings, for one to four.",
  component: "IsoTown",
  savePrefix: "town:game",
  example: { players: "3" },
};

// Territory's descriptor.

import type { GameInfo } from "../../shell/game-info.ts";
import { TERRITORY_ELEMENT } from "./element-info.ts";

export const TERRITORY: GameInfo = {
  ...TERRITORY_ELEMENT,
  id: "territory",
  slug: "territory",
  crate: "isomines-territory-app",
  chunkCrates: {},
  canvas: true,
  description: "Cut the land and corner the boss, on ten islands.",
  component: "IsoTerritory",
  savePrefix: "territory:game",
  example: { stage: "1" },
};

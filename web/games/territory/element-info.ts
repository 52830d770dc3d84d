// The part of territory's descriptor that `embed.js` carries.

import type { ElementInfo } from "../../shell/game-info.ts";

export const TERRITORY_ELEMENT: ElementInfo = {
  tag: "iso-territory",
  title: "Territory",
  parameters: {
    stage: "stage",
    seed: "seed",
    daily: "daily",
    pace: "pace",
    view: "view",
    geometry: "geometry",
    lang: "lang",
    save: "save",
  },
  colours: ["background", "accent", "turf", "sand"],
  boxes: { play: { ratio: "1/1", minHeight: 560, maxHeight: 640 } },
};

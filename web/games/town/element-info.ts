// The part of Town's descriptor that `embed.js` carries.

import type { ElementInfo } from "../../shell/game-info.ts";

export const TOWN_ELEMENT: ElementInfo = {
  tag: "iso-town",
  title: "Town",
  parameters: {
    players: "players",
    bots: "bots",
    level: "level",
    seed: "seed",
    lang: "lang",
    save: "save",
  },
  colours: ["background", "accent", "turf", "sand"],
  // A tall ratio, since a phone has the hand under the table. Wider columns meet `maxHeight`.
  boxes: { play: { ratio: "1/2", minHeight: 560, maxHeight: 680 } },
};

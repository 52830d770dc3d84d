// The part of chess's descriptor that `embed.js` carries.

import type { ElementInfo } from "../../shell/game-info.ts";

export const CHESS_ELEMENT: ElementInfo = {
  tag: "iso-chess",
  title: "Chess",
  parameters: {
    opponent: "opponent",
    level: "level",
    side: "side",
    clock: "clock",
    variant: "variant",
    seed: "seed",
    number: "number",
    move: "move",
    marks: "marks",
    lang: "lang",
    kind: "kind",
    save: "save",
  },
  colours: ["background", "accent", "light", "dark"],
  // Tall ratios, since a phone has the moves under the board. Wider columns meet `maxHeight`.
  boxes: {
    play: { ratio: "1/2", minHeight: 520, maxHeight: 600 },
    puzzle: { ratio: "1/2", minHeight: 520, maxHeight: 590 },
    figure: { ratio: "1/2", minHeight: 520, maxHeight: 580 },
    // Last, since a template takes the last box that fits.
    diagram: { ratio: "1/1", minHeight: 200, maxHeight: 400 },
  },
};

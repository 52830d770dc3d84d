// The part of the minesweeper's descriptor that `embed.js` carries.

import type { ElementInfo } from "../../shell/game-info.ts";

export const MINES_ELEMENT: ElementInfo = {
  tag: "iso-mines",
  title: "Isomines",
  parameters: {
    level: "level",
    columns: "width",
    rows: "height",
    mines: "mines",
    mode: "mode",
    logic: "logic",
    seed: "seed",
    daily: "daily",
    lang: "lang",
    view: "view",
    kind: "kind",
    save: "save",
    move: "move",
    rings: "rings",
    letters: "letters",
    shade: "shade",
    explanation: "explanation",
  },
  colours: ["background", "accent", "closed", "open"],
  boxes: {
    play: { ratio: "4/3", minHeight: 510, maxHeight: 680 },
    puzzle: { ratio: "5/3", minHeight: 450, maxHeight: 520 },
    figure: { ratio: "16/9", minHeight: 400, maxHeight: 480 },
  },
};

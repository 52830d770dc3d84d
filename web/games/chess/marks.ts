// Arrows and circles, on a board of eight units.

import type { Color, Mark } from "bridge/chess";
import type { Drawing } from "../../shell/drawing.ts";
import { cellOf } from "./squares.ts";

const FILLS = { green: "#14762f", red: "#c4241a", yellow: "#f2a900", blue: "#1557c0" };

export function drawMark({ from, to, tint }: Mark, bottom: Color): Drawing {
  const [x, y] = cellOf(from, bottom);
  const [toX, toY] = cellOf(to, bottom);
  const length = Math.hypot(toX - x, toY - y);
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  const ring = "M0-.48a.48.48 0 1 0 .001 0zv.08a.4.4 0 1 1-.001 0z";
  const arrow = `M.3-.08H${length - 0.45}v-.16l.42.24-.42.24v-.16H.3z`;
  return [
    "path",
    {
      class: `mark ${tint}`,
      fill: FILLS[tint],
      opacity: 0.8,
      d: length ? arrow : ring,
      transform: `translate(${x + 0.5} ${y + 0.5}) rotate(${degrees})`,
    },
  ];
}

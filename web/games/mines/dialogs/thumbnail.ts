// A board at a glance, for My games. A canvas, since a list of SVG boards would be slow.

import { html } from "../../../shell/dom.ts";

/** In device pixels, at twice its size on the page. */
const WIDTH = 176;
const HEIGHT = 112;
const PITCH = 0.6;
const SOIL_DEPTH = 6;
/** On tiles that are narrower than twice this, edges would be only noise. */
const SMALLEST_EDGED_STEP = 5;
const SOIL = "#8a6a48";
const GRID = "#99999980";
const FLAG = "#e8483b";
const MINE = "#1b2420";
/** The ink of a number, as a dot. */
const NUMBER = "#6f8fb8";

/** `rows` are as the script API gives them. `closed` and `open` are 0xRRGGBB. */
export function thumbnail(rows: string[], closed: number, open: number): HTMLElement {
  const canvas = html("canvas", { class: "thumbnail", width: WIDTH, height: HEIGHT });
  canvas.setAttribute("aria-hidden", "true");
  const context = canvas.getContext("2d");
  const span = rows.length + (rows[0]?.length ?? 0);
  const step = Math.min(WIDTH / span, (HEIGHT - SOIL_DEPTH) / span / PITCH);
  const left = (WIDTH - span * step) / 2 + rows.length * step;

  /** Fills a square of `size` tiles in the middle of each tile that has one of `symbols`. */
  function paint(symbols: RegExp, colour: string, size: number, drop = 0): void {
    if (!context) return;
    context.setTransform(step, step * PITCH, -step, step * PITCH, left, drop);
    context.fillStyle = colour;
    context.beginPath();
    const inset = (1 - size) / 2;
    for (const [row, line] of rows.entries()) {
      for (const { index } of line.matchAll(symbols)) {
        context.rect(index + inset, row + inset, size, size);
      }
    }
    context.fill();
  }

  const css = (rgb: number): string => `#${rgb.toString(16).padStart(6, "0")}`;
  paint(/[^-]/g, SOIL, 1, SOIL_DEPTH);
  paint(/[^-]/g, SOIL, 1, SOIL_DEPTH / 2);
  paint(/[^-]/g, css(open), 1);
  if (step > SMALLEST_EDGED_STEP) {
    paint(/[^-]/g, GRID, 1);
    paint(/[^-]/g, css(open), 0.88);
  }
  paint(/[.F*]/g, css(closed), 1);
  paint(/[1-8]/g, NUMBER, 0.4);
  paint(/[FX]/g, FLAG, 0.7);
  paint(/[*X]/g, MINE, 0.45);
  return canvas;
}

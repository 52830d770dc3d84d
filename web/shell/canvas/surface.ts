// The canvas: its WebGL context, its size in device pixels, and what to do when it is taken away.

import * as rust from "bridge";
import { keepClock } from "../../games/mines/session.ts";
import { words } from "../../games/mines/words/index.ts";
import { byId, html } from "../dom.ts";
import { drawNow, drawWith, resizeCanvas, run } from "../loop.ts";
import { reload } from "../storage/store.ts";
import { button } from "../ui/controls.ts";

/** A context lost this soon after loading was evicted by a neighbour. Reloading would evict another. */
const CROWDED_MILLIS = 4000;

export const canvas = byId<HTMLCanvasElement>("glcanvas");
export const board = byId("board");

export function context(): WebGL2RenderingContext | null {
  // Before miniquad asks: without `alpha: false`, translucent paint would show the page through.
  return canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
}

export function fitCanvas(): void {
  const { width, height } = board.getBoundingClientRect();
  const [columns, rows] = [width, height].map((side) =>
    Math.max(1, Math.round(side * devicePixelRatio)),
  ) as [number, number];
  if (canvas.width !== columns) canvas.width = columns;
  if (canvas.height !== rows) canvas.height = rows;
  resizeCanvas(columns, rows);
  run(() => rust.setFrame(width, height, devicePixelRatio));
}

function refit(): void {
  fitCanvas();
  // A resize clears the canvas; waiting for the next frame would flicker.
  drawNow();
}

function watchPixelRatio(): void {
  const onChange = (): void => {
    refit();
    watchPixelRatio();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, {
    once: true,
  });
}

/**
 * A restored context stays blank, so the cure is to reload. A browser allows about sixteen
 * contexts, so a game waits until it is in view before it takes one from another.
 */
function onContextLost(): void {
  drawWith(undefined);
  const wake = (): void => {
    keepClock();
    reload();
  };
  board.after(html("div", { class: "cover" }, button(words.showBoard, wake, "primary")));
  let mayWake = performance.now() > CROWDED_MILLIS || history.state?.kept === undefined;
  new IntersectionObserver((entries) => {
    if (entries.at(-1)?.isIntersecting && mayWake) wake();
    mayWake = true;
  }).observe(board);
}

export function watchStage(): void {
  new ResizeObserver(refit).observe(board);
  watchPixelRatio();
}

export function watchContext(): void {
  canvas.addEventListener("webglcontextlost", onContextLost);
}

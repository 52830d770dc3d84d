// The canvas: its WebGL context, its size in device pixels, and what to do when it is taken away.

import { byId, html } from "../dom.ts";
import type { Loop } from "../loop.ts";
import { button } from "../ui/controls.ts";
import type { ShellWords } from "../words/en.ts";
import { instantiateWithMiniquad, type Renderer } from "./miniquad.ts";

/** A context lost this soon after loading was evicted by a neighbour. A reload would evict another. */
const CROWDED_MILLIS = 4000;

/** What the surface needs of a game's Rust. */
export interface Drawing {
  startDrawing(): void;
  setViewport(width: number, height: number, pixelRatio: number): void;
}

export interface Surface {
  /** Instantiates the wasm, and starts its drawing if there is still a context. */
  start(module: WebAssembly.Module): Promise<void>;
  draw(): void;
  /** The canvas as a PNG. */
  takePicture(): Promise<Blob | null>;
  /** Gives the canvas the size of the board's box. */
  fit(): void;
  /** Fits it and draws, now and whenever its size changes. */
  keepFitted(run: Loop<unknown>["run"]): void;
}

/** Undefined when the browser has no WebGL 2. */
export function createSurface(
  { board, words, reload }: { board: HTMLElement; words: ShellWords; reload(): void },
  game: Drawing,
): Surface | undefined {
  // The id is the one that miniquad looks for.
  const canvas = byId<HTMLCanvasElement>("glcanvas");
  // Before miniquad asks: without `alpha: false`, translucent paint would show the page through.
  const context = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!context) return undefined;
  let renderer: Renderer | undefined;

  canvas.addEventListener("webglcontextlost", () => {
    renderer = undefined;
    board.after(html("div", { class: "cover" }, button(words.showBoard, reload, "primary")));
    reloadWhenInView(board, reload);
  });

  function fit(): void {
    const box = board.getBoundingClientRect();
    const width = Math.max(1, Math.round(box.width * devicePixelRatio));
    const height = Math.max(1, Math.round(box.height * devicePixelRatio));
    // Setting either clears the canvas, even to the value that it has.
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    renderer?.resize(width, height);
    game.setViewport(box.width, box.height, devicePixelRatio);
  }

  return {
    async start(module) {
      const exports = await instantiateWithMiniquad(module);
      // On a crowded page, a neighbour may have taken the context during the download.
      if (context.isContextLost()) return;
      game.startDrawing();
      renderer = exports;
    },
    draw: () => renderer?.frame(),
    takePicture() {
      // The canvas holds its picture only until the browser has shown it.
      renderer?.frame();
      return new Promise((resolve) => canvas.toBlob(resolve));
    },
    fit,
    keepFitted(run) {
      const refit = (): void => {
        run(fit);
        // A resize clears the canvas; waiting for the next frame would flicker.
        renderer?.frame();
      };
      refit();
      new ResizeObserver(refit).observe(board);
      watchPixelRatio(refit);
    },
  };
}

function watchPixelRatio(listener: () => void): void {
  const onChange = (): void => {
    listener();
    watchPixelRatio(listener);
  };
  const current = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  current.addEventListener("change", onChange, { once: true });
}

/**
 * A restored context stays blank, so the cure is to reload. A browser allows about sixteen
 * contexts, so a game waits until it is in view before it takes one from another.
 */
function reloadWhenInView(board: HTMLElement, reload: () => void): void {
  const hasJustReloaded = performance.now() < CROWDED_MILLIS && history.state?.kept !== undefined;
  // The observer's first call tells how things stand. Later ones tell of scrolling.
  let mayReload = !hasJustReloaded;
  new IntersectionObserver((entries) => {
    if (entries.at(-1)?.isIntersecting && mayReload) reload();
    mayReload = true;
  }).observe(board);
}

// Opens a page with counters around its frames, its mouse moves, its draw calls and its wasm memory.

import type { Browser, Page } from "@playwright/test";

export interface FrameCost {
  /** CPU time of the animation frame's callback. */
  millis: number;
  drawCalls: number;
}

// As text, since it runs in the page before any other script.
const COUNTERS = `
  const probe = (window.probe = { frames: [], moves: [], calls: 0 });
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request((time) => {
    const [start, calls] = [performance.now(), probe.calls];
    callback(time);
    probe.frames.push({ millis: performance.now() - start, drawCalls: probe.calls - calls });
    probe.afterFrame?.();
  });
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const name of Object.keys(prototype).filter((name) => /^draw(Arrays|Elements)/.test(name))) {
      const draw = prototype[name];
      prototype[name] = function (...given) { probe.calls++; return draw.apply(this, given); };
    }
  }
  let moveStart;
  addEventListener("pointermove", () => (moveStart = performance.now()), true);
  addEventListener("pointermove", () => probe.moves.push(performance.now() - moveStart));
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...given) => {
    const instance = await instantiate(...given);
    probe.memory = instance.exports.memory;
    return instance;
  };
  Object.defineProperty(window, "isomines", { configurable: true, set(value) {
    probe.playableAt = performance.now();
    Object.defineProperty(window, "isomines", { value });
  } });`;

const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};

export async function withPage<Result>(
  browser: Browser,
  url: string,
  use: (page: Page) => Promise<Result>,
  options: { slowNetwork?: boolean; still?: boolean } = {},
): Promise<Result> {
  const page = await browser.newPage({
    viewport: { width: 720, height: 540 },
    reducedMotion: options.still ? "reduce" : "no-preference",
  });
  await page.addInitScript(COUNTERS);
  if (options.slowNetwork) {
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  }
  await page.goto(url);
  await page.waitForFunction("window.isomines", undefined, { polling: 100, timeout: 120_000 });
  return use(page).finally(() => page.close());
}

/** The frames that are drawn while `during` runs. */
export async function framesOf(page: Page, during: () => Promise<unknown>): Promise<FrameCost[]> {
  await page.evaluate("probe.frames = []");
  await during();
  return page.evaluate("probe.frames");
}

export async function clickTile(page: Page, column: number, row: number): Promise<void> {
  const { x, y } = await page.evaluate<{ x: number; y: number }>(
    `isomines.locate(${column}, ${row})`,
  );
  await page.mouse.click(x, y);
}

/** The JS heap after a collection, plus the wasm memory. */
export async function megabytes(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  return (usedSize + (await page.evaluate<number>("probe.memory?.buffer.byteLength ?? 0"))) / 1e6;
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? Number.NaN;
}

export function median(values: number[]): number {
  return percentile(values, 0.5);
}

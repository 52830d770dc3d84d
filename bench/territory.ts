// The territory parts. `territory/` is their native half.

import { execFileSync } from "node:child_process";
import type { Browser, Page } from "@playwright/test";
import { ROOT } from "../web/build/paths.ts";
import type { Host } from "./host.ts";
import { type FrameCost, framesOf, median, withPage } from "./probe.ts";
import { heading, row } from "./table.ts";

const GAME = "game-assets/territory/index.html";
const BOT_GAMES = 1000;
const ROUNDS = 5;

function native(...args: string[]): void {
  const flags = ["--quiet", "--release", "--manifest-path=bench/territory/Cargo.toml"];
  execFileSync("cargo", ["run", ...flags, "--", ...args], { cwd: ROOT, stdio: "inherit" });
}

export function stages(): void {
  native("stages", String(BOT_GAMES));
}

export function cuts(): void {
  native("cuts");
}

export async function weight(browser: Browser, host: Host): Promise<void> {
  async function kilobytes(path: string): Promise<number> {
    host.sent = 0;
    return withPage(browser, host.url + path, async () => host.sent / 1000);
  }
  heading("Territory: loading", "Isomines", "Phaser");
  row(
    "gzip until playable",
    await kilobytes(GAME),
    await kilobytes("phaser.html"),
    "kB",
    "at most 160 kB",
  );
}

/** An open field, with toothed piers on its far side. It is nearly the largest arena that there is. */
function raggedArena(): string {
  const isLand = (x: number, y: number): boolean =>
    y >= 16 || x % 4 === 1 || (y % 2 === 0 && x % 4 !== 3);
  const rowAt = (y: number): string =>
    Array.from({ length: 31 }, (_, x) => (isLand(x, y) ? "#" : ".")).join("");
  return Array.from({ length: 28 }, (_, y) => rowAt(y)).join("/");
}

/** Frames while the player walks among the last stage's enemies, and then while turf rises. */
async function play(page: Page): Promise<[FrameCost[], FrameCost[]]> {
  async function hold(key: string, millis: number): Promise<void> {
    await page.keyboard.down(key);
    await page.waitForTimeout(millis);
    await page.keyboard.up(key);
  }
  const walking = await framesOf(page, () => hold("ArrowLeft", 3000));
  await hold("ArrowUp", 400);
  await page.keyboard.down("ArrowLeft");
  await page.waitForFunction("isomines.state().claimed > 0", undefined, { polling: 20 });
  const rising = await framesOf(page, () => page.waitForTimeout(450));
  // The meter counts up in callbacks of its own, which draw nothing.
  return [walking, rising.filter(({ drawCalls }) => drawCalls > 0)];
}

/** Which frame after an arrow first differs from the one before it. */
async function inputDelay(page: Page): Promise<number> {
  // The shots have only the player's corner, where the boss cannot be this early.
  await page.evaluate(`{
    const near = new OffscreenCanvas(120, 70).getContext("2d", { willReadFrequently: true });
    probe.shots = [];
    probe.afterFrame = () => {
      near.drawImage(glcanvas, 60 - glcanvas.width / 2, 80 - glcanvas.height);
      probe.shots.push(near.getImageData(0, 0, 120, 70).data.join());
    };
    addEventListener("keydown", () => (probe.shots = probe.shots.slice(-1)), true);
  }`);
  await page.keyboard.press("Enter");
  await page.waitForTimeout(300);
  const isStill = await page.evaluate("probe.shots.at(-1) === probe.shots.at(-2)");
  if (!isStill) throw new Error("something moved near the player before the key");
  await page.keyboard.down("ArrowLeft");
  await page.waitForTimeout(300);
  return page.evaluate("probe.shots.findIndex((shot) => shot !== probe.shots[0])");
}

export async function frames(browser: Browser, url: string): Promise<void> {
  const cpu = (drawn: FrameCost[]): number => median(drawn.map(({ millis }) => millis));
  const ragged = `${url}${GAME}?stage=10&seed=1#game=${encodeURIComponent(raggedArena())}`;
  const idle = (page: Page): Promise<FrameCost[]> =>
    framesOf(page, () => page.waitForTimeout(3000));
  const drawn: Record<"walking" | "rising" | "small" | "large", FrameCost[]> = {
    walking: [],
    rising: [],
    small: [],
    large: [],
  };
  for (let round = 0; round < ROUNDS; round++) {
    const [walking, rising] = await withPage(browser, ragged, play);
    drawn.walking.push(...walking);
    drawn.rising.push(...rising);
    drawn.large.push(...(await withPage(browser, `${url}phaser.html?width=30&height=16`, idle)));
    drawn.small.push(...(await withPage(browser, `${url}phaser.html`, idle)));
  }
  const corners = await withPage(browser, ragged, (page) =>
    page.evaluate("isomines.state().boundary.length"),
  );
  heading(`Territory: a frame, with ${corners} corners`, "Isomines", "Phaser");
  row("CPU time, beside 30×16", cpu(drawn.walking), cpu(drawn.large), "ms", "at most 0.5×");
  row("the same, beside 10×10", cpu(drawn.walking), cpu(drawn.small), "ms");
  row("while turf rises, beside 30×16", cpu(drawn.rising), cpu(drawn.large), "ms");

  const meadow = `${url}${GAME}?seed=1`;
  const paused = await withPage(browser, meadow, async (page) => {
    for (const key of ["ArrowLeft", "p"]) await page.keyboard.press(key);
    await page.waitForTimeout(300);
    return (await idle(page)).length;
  });
  console.log(`\nFrames in 3 s paused: ${paused} (target: none).`);
  console.log(
    `An input first shows in frame ${await withPage(browser, meadow, inputDelay)} after it (target: 1).`,
  );
}

// `./build.sh bench [PART…]`: the games and their rooms, each beside its peers in one run.

import { execFileSync } from "node:child_process";
import { chromium, type Page } from "@playwright/test";
import { chromiumOptions } from "../tests/support/programs.ts";
import { GAME } from "../tests/support/server.ts";
import { ROOT } from "../web/build/paths.ts";
import * as chess from "./chess.ts";
import { startHost } from "./host.ts";
import { paste } from "./paste.ts";
import { posts } from "./posts.ts";
import { clickTile, type FrameCost, framesOf, median, megabytes, withPage } from "./probe.ts";
import * as rooms from "./rooms.ts";
import { puzzles } from "./school.ts";
import { millisToOpenShelf } from "./shelf.ts";
import { heading, row } from "./table.ts";
import * as territory from "./territory.ts";
import * as town from "./town.ts";

const SOLVER_BENCH = [
  "run",
  "--quiet",
  "--release",
  "--manifest-path=bench/solver/Cargo.toml",
  "--",
];

const host = await startHost();
const browser = await chromium.launch(chromiumOptions());
const ours = `${host.url}${GAME}index.html`;
const phaser = `${host.url}phaser.html`;

async function load(): Promise<void> {
  const measure = async (url: string): Promise<[number, number]> => {
    const times: number[] = [];
    for (let round = 0; round < 5; round++) {
      host.sent = 0;
      times.push(
        await withPage(browser, url, (page) => page.evaluate<number>("probe.playableAt"), {
          slowNetwork: true,
        }),
      );
    }
    return [host.sent / 1000, median(times)];
  };
  const idleFrames = async (page: Page): Promise<number> => {
    await page.keyboard.press("Space");
    await page.waitForTimeout(2000);
    return (await framesOf(page, () => page.waitForTimeout(3000))).length;
  };
  const [weight, time] = await measure(ours);
  const [peerWeight, peerTime] = await measure(phaser);
  heading("Loading", "Isomines", "Phaser");
  row("gzip until playable", weight, peerWeight, "kB", "at most 225 kB");
  row("first frame at 1.6 Mbit/s, 150 ms", time, peerTime, "ms", "at most 0.6×");
  row(
    "frames in 3 s idle, clock running",
    await withPage(browser, ours, idleFrames),
    await withPage(browser, phaser, idleFrames),
    "",
    "none",
  );
}

/** Frames of a board at rest, caused by hovering, and then of its first cascade. */
async function drawing(
  page: Page,
  width: number,
  height: number,
): Promise<[FrameCost[], FrameCost[]]> {
  const cascade: FrameCost[] = [];
  for (let game = 0; game < 5; game++) {
    await page.keyboard.press("n");
    cascade.push(
      ...(await framesOf(page, () =>
        clickTile(page, width / 2, height / 2).then(() => page.waitForTimeout(1200)),
      )),
    );
  }
  await page.waitForTimeout(2000);
  const resting = await framesOf(page, async () => {
    for (let step = 0; step < 40; step++) await page.mouse.move(300 + step, 260);
  });
  return [resting, cascade];
}

async function frames(): Promise<void> {
  const cpu = (drawn: FrameCost[]): number => median(drawn.map(({ millis }) => millis));
  const calls = (drawn: FrameCost[]): number =>
    Math.max(...drawn.map(({ drawCalls }) => drawCalls));
  const board = (width: number, height: number): Promise<[FrameCost[], FrameCost[]]> =>
    withPage(
      browser,
      `${ours}?mode=classic&width=${width}&height=${height}&mines=${(width * height) / 10}`,
      (page) => drawing(page, width, height),
    );
  const [small, smallCascade] = await board(30, 16);
  const [large, largeCascade] = await board(100, 100);
  const peer = await withPage(browser, `${phaser}?width=30&height=16`, (page) =>
    framesOf(page, () => page.waitForTimeout(4000)),
  );
  heading("A frame at 30×16", "Isomines", "Phaser");
  row("draw calls", calls([...small, ...smallCascade]), calls(peer), "", "at most 10");
  row("CPU time at rest", cpu(small), cpu(peer), "ms");
  row("CPU time in a cascade", cpu(smallCascade), cpu(peer), "ms");
  heading("CPU time for each tile", "100×100", "30×16");
  row("at rest", cpu(large) / 10, cpu(small) / 0.48, "µs", "at most 1×");
  row("in a cascade", cpu(largeCascade) / 10, cpu(smallCascade) / 0.48, "µs", "at most 1×");

  const delay = await withPage(browser, ours, async (page) => {
    await page.evaluate(
      "probe.shots = []; probe.afterFrame = () => probe.shots.push(glcanvas.toDataURL())",
    );
    await page.keyboard.press("Escape");
    await page.waitForTimeout(1000);
    await page.evaluate("probe.shots = probe.shots.slice(-1)");
    await page.keyboard.press("Space");
    await page.waitForTimeout(1000);
    return page.evaluate("probe.shots.findIndex((shot) => shot !== probe.shots[0])");
  });
  console.log(`\nAn input first shows in frame ${delay} after it (target: 1).`);
}

/** The cost of a mouse move's handlers, and of its frame, under a hint that marks every tile. */
async function hoverCost(width: number, height: number): Promise<[number, number]> {
  // Both mines lie by the two numbers, so the mine total clears the rest of the board.
  const closedRows = `${".".repeat(width)}\n`.repeat(height - 1);
  const position = `mines: 2\n${closedRows}1${".".repeat(width - 2)}1`;
  return withPage(browser, `${ours}#game=${encodeURIComponent(position)}`, async (page) => {
    await page.keyboard.press("h");
    await page.keyboard.press("h");
    await page.getByText("Only 2 mines are left").first().waitFor();
    // The hint has zoomed to a corner. Both boards are to fill the frame with tiles of one size.
    await page.keyboard.press("0");
    await page.mouse.move(360, 260);
    await page.keyboard.down("Control");
    const tileStep = "isomines.locate(1, 0).x - isomines.locate(0, 0).x";
    while ((await page.evaluate<number>(tileStep)) < 36) await page.mouse.wheel(0, -4);
    await page.keyboard.up("Control");
    await page.waitForTimeout(1000);
    const drawn = await framesOf(page, async () => {
      for (let step = 0; step < 100; step++) await page.mouse.move(200 + 3 * step, 260);
    });
    const handlers = await page.evaluate<number[]>("probe.moves");
    return [median(handlers), median(drawn.map(({ millis }) => millis))];
  });
}

async function hover(): Promise<void> {
  const [smallHandlers, smallFrame] = await hoverCost(30, 16);
  const [largeHandlers, largeFrame] = await hoverCost(200, 200);
  heading("A mouse move under a mine-total hint", "200×200", "30×16");
  row("CPU time of its handlers", largeHandlers, smallHandlers, "ms", "about 1×");
  row("CPU time of its frame", largeFrame, smallFrame, "ms", "about 1×");
}

async function memory(): Promise<void> {
  const play = async (page: Page): Promise<[number, number]> => {
    const after = async (games: number): Promise<number> => {
      for (let game = 0; game < games; game++) {
        await page.keyboard.press("n");
        await page.keyboard.press("Space");
        while (await page.evaluate("isomines.state().status === 'playing'")) {
          await clickTile(page, Math.floor(Math.random() * 30), Math.floor(Math.random() * 16));
        }
      }
      return megabytes(page);
    };
    return [await after(20), await after(180)];
  };
  const [early, late] = await withPage(browser, `${ours}?level=expert`, play, { still: true });
  heading("JS heap and wasm memory at 30×16", "Isomines", "beside");
  row("after 200 games, beside 20 games", late, early, "MB", "level");
  row(
    "after 200 games, beside Phaser",
    late,
    await withPage(browser, `${phaser}?width=30&height=16`, megabytes),
    "MB",
  );
}

async function wasm(): Promise<void> {
  const native = JSON.parse(
    execFileSync("cargo", [...SOLVER_BENCH, "--json"], { cwd: ROOT, encoding: "utf8" }),
  );
  const calls = {
    "30x16/99": "deals(99, 200)",
    "30x16/170": "deals(170, 200)",
    odds: `odds(${JSON.stringify(native.positions)})`,
  };
  heading("The solver, at the median", "wasm", "native");
  await withPage(browser, `${host.url}solver.html`, async (page) => {
    for (const [name, call] of Object.entries(calls)) {
      // The first round lets the browser's optimising compiler finish.
      await page.evaluate(`isomines.${call}`);
      row(name, median(await page.evaluate(`isomines.${call}`)), native[name], "ms", "at most 3×");
    }
  });
}

async function shelf(): Promise<void> {
  const many = await millisToOpenShelf(browser, ours, 5000);
  const few = await millisToOpenShelf(browser, ours, 20);
  heading("My games, of won expert games", "5,000", "20");
  row("from the click to the list", many, few, "ms", "about 1×");
}

async function solver(): Promise<void> {
  console.log();
  execFileSync("cargo", SOLVER_BENCH, { cwd: ROOT, stdio: "inherit" });
}

const PARTS: Record<string, () => Promise<void>> = {
  load,
  frames,
  hover,
  memory,
  paste: () => paste(browser, ours),
  shelf,
  wasm,
  puzzles: () => puzzles(browser, host.url),
  solver,
  posts,
  "chess-weight": () => chess.weight(browser, host),
  "chess-perft": () => chess.perft(browser, host.url),
  "chess-pgn": () => chess.pgn(browser, host.url),
  "chess-thinking": () => chess.thinking(browser, host.url),
  "chess-strength": chess.strength,
  "chess-levels": chess.levels,
  "territory-weight": () => territory.weight(browser, host),
  "territory-frames": () => territory.frames(browser, host.url),
  "territory-cuts": territory.cuts,
  "territory-stages": territory.stages,
  "town-page": () => town.page(browser, host),
  "town-balance": () => town.native("balance"),
  "town-levels": () => town.native("levels"),
  "town-thinking": () => town.native("thinking"),
  "room-latency": () => rooms.latency(browser),
  "room-joining": () => rooms.joining(browser),
  "room-costs": () => rooms.costs(browser),
};
try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
    const part = PARTS[name];
    if (!part)
      throw new Error(
        `no benchmark is called "${name}"; choose from ${Object.keys(PARTS).join(", ")}`,
      );
    await part();
  }
} finally {
  await browser.close();
  host.close();
}

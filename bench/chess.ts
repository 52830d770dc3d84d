// The chess parts. `chess/` is their native half, and `pages/` has the half in the browser.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser } from "@playwright/test";
import { find } from "../tests/support/programs.ts";
import { WASM_TARGET } from "../web/build/cargo.ts";
import { ROOT } from "../web/build/paths.ts";
import type { Host } from "./host.ts";
import { median, withPage } from "./probe.ts";
import { heading, row } from "./table.ts";

const TARGET = join(ROOT, "bench/chess/target");
const CARGO_FLAGS = [
  "--quiet",
  "--release",
  "--manifest-path=bench/chess/Cargo.toml",
  `--target-dir=${TARGET}`,
];
const PERFTS = [
  { name: "the start", depth: 5, fen: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1" },
  {
    name: "Kiwipete",
    depth: 4,
    fen: "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
  },
];
const STRENGTH_GAMES = 400;
const ANCHOR_GAMES = 100;
/** By level. A game at the top takes a thousand times as long as one at the bottom. */
const LEVEL_GAMES = { 2: 200, 3: 200, 4: 200, 5: 200, 6: 200, 7: 60, 8: 20 };

function run(program: string, ...args: string[]): void {
  execFileSync(program, args, { cwd: ROOT, stdio: "inherit" });
}

function native(...args: string[]): void {
  run("cargo", "run", ...CARGO_FLAGS, "--", ...args);
}

function stockfish(): string {
  run("tsx", "tests/support/set-up.ts", "stockfish");
  return find("stockfish");
}

/** Gzip, as sent to a reader of a post with one embed: before a click, to play, and to ask the engine. */
export async function weight(browser: Browser, host: Host): Promise<void> {
  const page = await browser.newPage();
  const sentFor = async (action: () => Promise<unknown>): Promise<number> => {
    host.sent = 0;
    await action();
    await page.waitForTimeout(500);
    return host.sent / 1000;
  };
  const element = "<iso-chess></iso-chess>";
  const script = '<script type="module" src="game-assets/chess/embed.js"></script>';
  await page.route("**/post.html", (route) =>
    route.fulfill({ contentType: "text/html", body: `<!doctype html>${script}${element}` }),
  );
  const game = page.frameLocator("iframe");
  const poster = await sentFor(() => page.goto(`${host.url}post.html`));
  const playable = await sentFor(async () => {
    await page.getByRole("button").click();
    await game.getByText("Your move.").first().waitFor();
  });
  const engine = await sentFor(async () => {
    await game.getByRole("button", { name: "Hint" }).click();
    await game.getByText("Look at").first().waitFor();
  });
  await page.close();

  const viewer = join(ROOT, "bench/node_modules/@lichess-org/pgn-viewer/dist/lichess-pgn-viewer");
  const zipped = (ending: string): number => gzipSync(readFileSync(viewer + ending)).length / 1000;
  const peer = zipped(".min.js") + zipped(".css");
  heading("Chess, gzip", "Isomines", "pgn-viewer");
  row("before a click", poster, peer, "kB", "at most 9 kB");
  row("from the click to the first move", playable, peer, "kB", "at most 85 kB");
  row("the engine", engine, peer, "kB", "at most 25 kB");
}

export async function perft(browser: Browser, site: string): Promise<void> {
  run("cargo", "build", ...CARGO_FLAGS, "--lib", `--target=${WASM_TARGET}`);
  const shakmatyWasm = readFileSync(
    join(TARGET, WASM_TARGET, "release/shakmaty_perft.wasm"),
    "base64",
  );
  heading("Perft in wasm, in nodes", "Isomines", "beside");
  await withPage(browser, `${site}chess.html`, async (page) => {
    for (const { name, depth, fen } of PERFTS) {
      const [ours, shakmaty, chessJs] = await page.evaluate(
        (given) => isomines.perft(...given),
        [fen, depth, shakmatyWasm],
      );
      row(`${name}, beside shakmaty`, ours, shakmaty, "M/s", "at least 1.2×");
      row(`${name}, beside chess.js`, ours, chessJs, "M/s", "at least 200×");
    }
  });
}

export async function pgn(browser: Browser, site: string): Promise<void> {
  const folder = join(TARGET, "corpus");
  console.log();
  native("pgn", folder);
  heading("Reading PGN in wasm, moves checked", "Isomines", "chess.js");
  await withPage(browser, `${site}chess.html`, async (page) => {
    for (const name of ["plain", "clocked"]) {
      const text = readFileSync(join(folder, `${name}.pgn`), "utf8");
      const [ours, peer] = await page.evaluate((given) => isomines.pgn(given), text);
      row(name, ours, peer, "MB/s", "at least 100×");
    }
  });
}

export async function thinking(browser: Browser, site: string): Promise<void> {
  const printed = execFileSync("cargo", ["run", ...CARGO_FLAGS, "--", "jobs"], {
    cwd: ROOT,
    encoding: "utf8",
  });
  console.log("\nThe engine in wasm");
  await withPage(browser, `${site}chess-worker.html`, async (page) => {
    for (const [name, jobs] of Object.entries<number[][]>(JSON.parse(printed))) {
      const times = await page.evaluate((given) => given.map(isomines.millisToAnswer), jobs);
      const [usual, worst] = [median(times), Math.max(...times)].map(Math.round);
      console.log(`  ${name}: ${usual} ms at the median of ${times.length}, ${worst} ms at worst`);
    }
  });
}

export async function strength(): Promise<void> {
  console.log();
  native("strength", stockfish(), String(STRENGTH_GAMES));
}

export async function levels(): Promise<void> {
  const peer = stockfish();
  console.log("\nThe lower levels against Stockfish's weakest, Skill Level 0");
  for (const level of ["1", "2", "3", "4"]) native("anchor", peer, level, String(ANCHOR_GAMES));
  console.log("\nEach level against the one below");
  for (const [level, games] of Object.entries(LEVEL_GAMES)) native("level", level, String(games));
}

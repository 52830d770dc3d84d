// The chess parts. `chess/` is their native half, and `pages/chess.ts` the half in the browser.

import { execFileSync } from "node:child_process";
import { find } from "../tests/support/programs.ts";
import { ROOT } from "../web/build/paths.ts";

const CARGO_FLAGS = ["--quiet", "--release", "--manifest-path=bench/chess/Cargo.toml"];
const STRENGTH_GAMES = 400;
const ANCHOR_GAMES = 100;
/** By level. A game at the top takes a thousand times as long as one at the bottom. */
const LEVEL_GAMES = { 2: 200, 3: 200, 4: 200, 5: 200, 6: 200, 7: 60, 8: 30 };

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

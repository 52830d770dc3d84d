// The part of `./build.sh test` that `--game` narrows: lints, types, and the tests themselves.

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { GAMES } from "../games/index.ts";
import type { GameInfo } from "../shell/game-info.ts";
import { cargoMetadata, packagesOf } from "./cargo.ts";
import { ROOT, WORK } from "./paths.ts";

function step(program: string, args: string[], env: NodeJS.ProcessEnv = {}): void {
  const options = { cwd: ROOT, env: { ...process.env, ...env } };
  const { status } = spawnSync(program, args, { ...options, stdio: "inherit" });
  if (status !== 0) throw new Error(`${program} ${args[0]} failed`);
}

/** A game that was not built has no generated types to be checked against. */
function typeCheck(games: GameInfo[]): void {
  const others = GAMES.filter((game) => !games.includes(game));
  const exclude = others.map(({ id }) => `../web/games/${id}`);
  const config = join(WORK, "tsconfig.json");
  writeFileSync(config, JSON.stringify({ extends: "../tsconfig.json", exclude }));
  step("tsc", ["--project", config]);
}

/** With no `chosen` games, it checks everything. `filters` go to Playwright. */
export function check(chosen: GameInfo[] | undefined, filters: string[]): void {
  const metadata = cargoMetadata();
  const packages = chosen
    ? chosen.flatMap((game) => packagesOf(metadata, game)).map((name) => `--package=${name}`)
    : ["--workspace"];
  step("cargo", ["clippy", "--locked", ...packages, "--all-targets", "--", "-D", "warnings"]);
  typeCheck(chosen ?? GAMES);
  step("cargo", ["test", "--locked", ...packages]);
  step("tsx", ["tests/support/set-up.ts", "chromium", "rust-nostr"]);
  const folders = chosen?.map(({ id }) => id).join(" ");
  // `cargo run` would build it all over again, since other packages' features no longer count.
  const mines = join(metadata.target_directory, "debug/mines");
  const env = { ISOMINES_GAMES: folders, ISOMINES_MINES: mines };
  step("playwright", ["test", "--project=default", ...filters], env);
}

// What Cargo knows of the workspace.

import { execFileSync } from "node:child_process";
import { dirname, join, sep } from "node:path";
import type { GameInfo } from "../shell/game-info.ts";
import { ROOT } from "./paths.ts";

export const WASM_TARGET = "wasm32-unknown-unknown";

interface Package {
  name: string;
  manifest_path: string;
  targets: { name: string; kind: string[] }[];
}

export interface Metadata {
  target_directory: string;
  packages: Package[];
}

/** Returns what the program printed. */
export function run(program: string, ...args: string[]): string {
  return execFileSync(program, args, {
    cwd: ROOT,
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
    stdio: ["ignore", "pipe", "inherit"],
  });
}

export function cargoMetadata(): Metadata {
  const flags = ["--format-version=1", `--filter-platform=${WASM_TARGET}`];
  return JSON.parse(run("cargo", "metadata", ...flags));
}

export function packageNamed({ packages }: Metadata, name: string): Package {
  const found = packages.find((candidate) => candidate.name === name);
  if (!found) throw new Error(`Cargo knows no package called ${name}`);
  return found;
}

export function folderOf(metadata: Metadata, name: string): string {
  return dirname(packageNamed(metadata, name).manifest_path);
}

/** A game's frontend, the packages in `crates/<id>/`, and those of rooms if it has them. */
export function packagesOf({ packages }: Metadata, info: GameInfo): string[] {
  const folder = join(ROOT, "crates", info.id) + sep;
  const own = packages.filter(
    ({ name, manifest_path }) => name === info.crate || manifest_path.startsWith(folder),
  );
  return [...own.map(({ name }) => name), ...(info.hasRooms ? ["isomines-room"] : [])];
}

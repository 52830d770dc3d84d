// From a game's Rust source to the wasm that readers download, with its glue.

import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { hashAt, textAt } from "../installer/files.ts";
import type { GameInfo } from "../shell/game-info.ts";
import { cargoMetadata, folderOf, type Metadata, packageNamed, run, WASM_TARGET } from "./cargo.ts";
import { nameInOrderOfLikeness } from "./function-order.ts";
import { BINDGEN, ROOT } from "./paths.ts";

const FEATURES = [
  "bulk-memory",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
];

/** Less inlining than -Oz's own, and rebuilt control flow, give 3 kB less after gzip. */
const PASSES = [
  // Rust's stack comes first in memory and grows down, so the lowest kilobyte is never reached.
  "--low-memory-unused",
  "--one-caller-inline-max-function-size=30",
  "-Oz",
  "--flatten",
  "--rereloop",
  "-Oz",
  "-Oz",
];

/** One wasm, with the paths of the scripts that supply its imports. */
export interface Binary {
  /** A page imports its functions from `bridge/<name>`. */
  name: string;
  binary: Buffer;
  glue: string;
  miniquad?: string;
  /** The wasm imports from `env` by number. This has the name at each. */
  envNames: string[];
}

/** A game's own wasm, and those of its chunks. */
export interface Wasm extends Binary {
  info: GameInfo;
  chunks: Record<string, Binary>;
}

/** Each is optimised while the next compiles, since neither step keeps two cores busy. */
export async function buildWasms(games: GameInfo[]): Promise<Wasm[]> {
  const metadata = cargoMetadata();
  const optimising: Promise<void>[] = [];
  for (const [name, crate] of new Map(games.flatMap(binariesOf))) {
    const folder = join(BINDGEN, name);
    const compiled = compile(crate, metadata);
    run("cargo", "run", "--quiet", "--package=isomines-bindgen", "--", compiled, folder);
    optimising.push(optimise(folder));
  }
  await Promise.all(optimising);
  return games.map((info) => readWasm(info, metadata));
}

/** The name of each wasm that a game needs, with its package. */
function binariesOf({ id, crate, chunkCrates, hasRooms }: GameInfo): [string, string][] {
  const binaries: [string, string][] = [[id, crate]];
  for (const [chunk, chunkCrate] of Object.entries(chunkCrates)) {
    binaries.push([`${id}-${chunk}`, chunkCrate]);
  }
  if (hasRooms) binaries.push(["room", "isomines-room-app"]);
  return binaries;
}

/** What `buildWasms` made last. */
export function readWasm(info: GameInfo, metadata = cargoMetadata()): Wasm {
  const chunks: Record<string, Binary> = {};
  for (const chunk of Object.keys(info.chunkCrates))
    chunks[chunk] = readBinary(`${info.id}-${chunk}`);
  if (info.hasRooms) chunks.room = readBinary("room");
  // From the crate itself, so that the script always matches it.
  const miniquad = info.canvas ? join(folderOf(metadata, "miniquad"), "js/gl.js") : undefined;
  return { ...readBinary(info.id), miniquad, info, chunks };
}

function readBinary(name: string): Binary {
  const binary = readFileSync(join(BINDGEN, name, "game.wasm"));
  const envNames = textAt(join(BINDGEN, name, "env-names.txt")).split("\n");
  return { name, binary, envNames, glue: join(BINDGEN, name, "game_bg.js") };
}

/** One package at a time, so that no game's features reach another's wasm. Returns the file. */
function compile(crate: string, metadata: Metadata): string {
  // Panic messages hold source paths, which must not make two machines' hashes differ.
  const registry = dirname(folderOf(metadata, "wasm-bindgen"));
  const rustFlags = JSON.stringify([`--remap-path-prefix=${registry}=`]);
  run(
    "cargo",
    "build",
    `--package=${crate}`,
    "--profile=web",
    `--target=${WASM_TARGET}`,
    `--config=target.${WASM_TARGET}.rustflags=${rustFlags}`,
  );
  const { targets } = packageNamed(metadata, crate);
  const target = targets.find(({ kind }) => kind.includes("bin") || kind.includes("cdylib"));
  if (!target) throw new Error(`${crate} must be a binary or a cdylib`);
  return join(metadata.target_directory, WASM_TARGET, "web", `${target.name}.wasm`);
}

/** It takes many seconds, so it is skipped while its input, recipe and output are as last time. */
async function optimise(folder: string): Promise<void> {
  const input = join(folder, "game_bg.wasm");
  const output = join(folder, "game.wasm");
  const stamp = join(folder, "optimised-from");
  const features = FEATURES.map((name) => `--enable-${name}`);
  const stripping = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  const recipe = ["wasm.ts", "function-order.ts"].map((file) =>
    hashAt(join(ROOT, "web/build", file)),
  );
  const state = (): string => `${hashAt(input)} ${recipe} ${hashAt(output)}`;
  if (textAt(stamp) === state()) return;

  const wasmOpt = join(ROOT, "node_modules/binaryen/bin/wasm-opt");
  const rewrite = (file: string, passes: string[]): Promise<unknown> =>
    promisify(execFile)(process.execPath, [
      wasmOpt,
      ...passes,
      ...stripping,
      ...features,
      file,
      "-o",
      output,
    ]);
  await rewrite(input, PASSES);
  writeFileSync(output, nameInOrderOfLikeness(readFileSync(output)));
  await rewrite(output, ["--reorder-functions-by-name"]);
  writeFileSync(stamp, state());
}

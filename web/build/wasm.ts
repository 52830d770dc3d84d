// From a game's Rust source to the wasm that readers download, with its glue.

import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { hashAt, textAt } from "../installer/files.ts";
import type { GameInfo } from "../shell/game-info.ts";
import { cargoMetadata, folderOf, type Metadata, packageNamed, run, WASM_TARGET } from "./cargo.ts";
import { BINDGEN, ROOT } from "./paths.ts";

const FEATURES = [
  "bulk-memory",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
];

export interface Wasm {
  info: GameInfo;
  binary: Buffer;
  /** Paths of the scripts that supply its imports. */
  glue: string;
  miniquad?: string;
}

export function buildWasm(info: GameInfo): Wasm {
  const metadata = cargoMetadata();
  const folder = join(BINDGEN, info.id);
  const compiled = compile(info, metadata);
  run("cargo", "run", "--quiet", "--package=isomines-bindgen", "--", compiled, folder);
  optimise(folder);
  return readWasm(info, metadata);
}

/** What `buildWasm` made last. */
export function readWasm(info: GameInfo, metadata = cargoMetadata()): Wasm {
  const folder = join(BINDGEN, info.id);
  return {
    info,
    binary: readFileSync(join(folder, "game.wasm")),
    glue: join(folder, "game_bg.js"),
    // From the crate itself, so that the script always matches it.
    miniquad: info.canvas ? join(folderOf(metadata, "miniquad"), "js/gl.js") : undefined,
  };
}

/** One package at a time, so that no game's features reach another's wasm. Returns the file. */
function compile(info: GameInfo, metadata: Metadata): string {
  // Panic messages hold source paths, which must not make two machines' hashes differ.
  const registry = dirname(folderOf(metadata, "wasm-bindgen"));
  const rustFlags = JSON.stringify([`--remap-path-prefix=${registry}=`]);
  run(
    "cargo",
    "build",
    `--package=${info.crate}`,
    "--profile=web",
    `--target=${WASM_TARGET}`,
    `--config=target.${WASM_TARGET}.rustflags=${rustFlags}`,
  );
  const { targets } = packageNamed(metadata, info.crate);
  const target = targets.find(({ kind }) => kind.includes("bin") || kind.includes("cdylib"));
  if (!target) throw new Error(`${info.crate} must be a binary or a cdylib`);
  return join(metadata.target_directory, WASM_TARGET, "web", `${target.name}.wasm`);
}

/** It takes many seconds, so it is skipped while its input, flags and output are as last time. */
function optimise(folder: string): void {
  const input = join(folder, "game_bg.wasm");
  const output = join(folder, "game.wasm");
  const stamp = join(folder, "optimised-from");
  const features = FEATURES.map((name) => `--enable-${name}`);
  const flags = ["-Oz", "--strip-debug", "--strip-producers", ...features];
  const state = (): string => `${hashAt(input)} ${flags} ${hashAt(output)}`;
  if (textAt(stamp) === state()) return;
  const wasmOpt = join(ROOT, "node_modules/binaryen/bin/wasm-opt");
  run(process.execPath, wasmOpt, ...flags, input, "-o", output);
  writeFileSync(stamp, state());
}

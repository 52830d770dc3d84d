// From Rust source to the wasm that readers download, with its glue.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { hashAt, textAt } from "../installer/files.ts";
import { BINDGEN, ROOT } from "./paths.ts";

const TARGET = "wasm32-unknown-unknown";
const FEATURES = [
  "bulk-memory",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
];

export interface Wasm {
  binary: Buffer;
  /** Paths of the two scripts that supply its imports. */
  glue: string;
  miniquad: string;
}

interface Metadata {
  target_directory: string;
  packages: { name: string; manifest_path: string }[];
}

function run(program: string, ...args: string[]): string {
  return execFileSync(program, args, {
    cwd: ROOT,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    stdio: ["ignore", "pipe", "inherit"],
  });
}

function cargoMetadata(): Metadata {
  return JSON.parse(run("cargo", "metadata", "--format-version=1", `--filter-platform=${TARGET}`));
}

/** From the crate itself, so that the script always matches it. */
export function miniquadScript({ packages } = cargoMetadata()): string {
  const manifest = packages.find(({ name }) => name === "miniquad")?.manifest_path ?? "";
  return join(manifest, "../js/gl.js");
}

export function buildWasm(): Wasm {
  const metadata = cargoMetadata();
  const miniquad = miniquadScript(metadata);
  // Panic messages hold source paths, which must not make two machines' hashes differ.
  const remap = JSON.stringify([`--remap-path-prefix=${join(miniquad, "../../..")}=`]);
  run(
    "cargo",
    "build",
    "--profile=web",
    `--target=${TARGET}`,
    `--config=target.${TARGET}.rustflags=${remap}`,
  );
  run(
    "cargo",
    "run",
    "--quiet",
    "--package=isomines-bindgen",
    "--",
    join(metadata.target_directory, TARGET, "web/isomines.wasm"),
    BINDGEN,
  );

  const [bound, optimised, stamp] = ["game_bg.wasm", "game.wasm", "optimised-from"].map((name) =>
    join(BINDGEN, name),
  ) as [string, string, string];
  const flags = [
    "-Oz",
    "--strip-debug",
    "--strip-producers",
    ...FEATURES.map((name) => `--enable-${name}`),
  ];
  const recipe = (): string => `${hashAt(bound)} ${flags} ${hashAt(optimised)}`;
  if (textAt(stamp) !== recipe()) {
    run(
      process.execPath,
      join(ROOT, "node_modules/binaryen/bin/wasm-opt"),
      ...flags,
      bound,
      "-o",
      optimised,
    );
    writeFileSync(stamp, recipe());
  }
  return {
    binary: readFileSync(optimised),
    glue: join(BINDGEN, "game_bg.js"),
    miniquad,
  };
}

// The entry point of a game's `inspector.cjs`, which the command and the plugins load.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import wasmPath from "game.wasm";
import { inspect } from "game-inspector";
import type { Inspect } from "../embed/inspection.ts";
import { instantiate } from "../shell/wasm.ts";

function refuseToDraw(): never {
  throw new Error("an inspection has no screen");
}

export async function load(): Promise<Inspect> {
  const module = await WebAssembly.compile(new Uint8Array(readFileSync(join(__dirname, wasmPath))));
  // A game that draws on a canvas imports WebGL, and calls it only for a frame.
  const drawing = WebAssembly.Module.imports(module).filter(({ module }) => module === "env");
  const env = Object.fromEntries(drawing.map(({ name }) => [name, refuseToDraw]));
  await instantiate(module, { env, attach: () => undefined });
  return inspect;
}

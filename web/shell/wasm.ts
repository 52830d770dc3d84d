// Fetches and starts the wasm that this script was built with: a game's, or a chunk's own.

import * as glue from "bridge-glue";
import wasmUrl from "game.wasm";

export async function fetchWasm(): Promise<WebAssembly.Module> {
  // From bytes, since streaming fails where a host sends the wrong MIME type. A 404 page fails
  // here too, as it does not compile.
  const response = await fetch(new URL(wasmUrl, import.meta.url));
  return WebAssembly.compile(await response.arrayBuffer());
}

/** A library's own imports, apart from wasm-bindgen's. */
export interface Library {
  env: WebAssembly.ModuleImports;
  attach(exports: WebAssembly.Exports): void;
}

/** Once this resolves, the game's bridge can be called. */
export async function instantiate(
  module: WebAssembly.Module,
  library?: Library,
): Promise<WebAssembly.Exports> {
  const imports = { env: library?.env ?? {}, "./game_bg.js": { ...glue } };
  const { exports } = await WebAssembly.instantiate(module, imports);
  glue.__wbg_set_wasm(exports);
  library?.attach(exports);
  const start = exports.__wbindgen_start;
  if (typeof start === "function") start();
  return exports;
}

// Fetches and starts the wasm of whichever game this page was built for.

import * as glue from "bridge-glue";
import wasmUrl from "game.wasm";

/** Undefined when the download failed, which `boot.js` then deals with. */
export async function download(): Promise<WebAssembly.Module | undefined> {
  try {
    // From bytes, since streaming fails where a host sends the wrong MIME type. A 404 page
    // fails here too, as it does not compile.
    const response = await fetch(new URL(wasmUrl, import.meta.url));
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch {
    dispatchEvent(new Event("isomines:missing"));
    return undefined;
  }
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

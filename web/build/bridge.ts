// The modules that join a page's script to its wasm. `modules.d.ts` declares them.

import { pathToFileURL } from "node:url";
import type { Plugin } from "esbuild";
import { textAt } from "../installer/files.ts";
import { trimMiniquad } from "./miniquad.ts";
import type { Binary } from "./wasm.ts";

/**
 * `wasmPath` is relative to the script. Rejects when the wasm imports something that none of the
 * modules supplies, as a new dependency can cause: the page would not start.
 */
export async function bridgeModules(wasm: Binary, wasmPath: string): Promise<Plugin> {
  const compiled = await WebAssembly.compile(new Uint8Array(wasm.binary));
  const imports = WebAssembly.Module.imports(compiled).map(({ module, name }) => ({
    module,
    name: module === "env" ? (wasm.envNames[Number(name)] ?? name) : name,
  }));
  const wanted = imports.map(({ name }) => name);
  const miniquad =
    wasm.miniquad && (await trimMiniquad(textAt(wasm.miniquad), wanted, wasm.envNames));
  const supplied: Record<string, string[]> = {
    env: miniquad ? miniquad.names : [],
    "./game_bg.js": Object.keys(await import(pathToFileURL(wasm.glue).href)),
  };
  const missing = imports.filter(({ module, name }) => !supplied[module]?.includes(name));
  if (missing.length > 0) {
    const names = missing.map(({ module, name }) => `${module}.${name}`);
    throw new Error(`the wasm imports what the loader lacks: ${names.join(", ")}`);
  }

  const bridge = `bridge/${wasm.name}`;
  const sources: Record<string, string | undefined> = {
    [bridge]: textAt(wasm.glue),
    miniquad: miniquad ? miniquad.source : undefined,
    // The script names its wasm, so its own hash covers both, and a mixed pair cannot load.
    "game.wasm": `export default ${JSON.stringify(wasmPath)}`,
  };
  return {
    name: "bridge",
    setup(build) {
      const filter = /^(bridge\/.*|bridge-glue|miniquad|game\.wasm)$/;
      build.onResolve({ filter }, ({ path }) => {
        const name = path === "bridge-glue" ? bridge : path;
        return sources[name] === undefined ? undefined : { path: name, namespace: "bridge" };
      });
      build.onLoad({ filter, namespace: "bridge" }, ({ path }) => ({ contents: sources[path] }));
    },
  };
}

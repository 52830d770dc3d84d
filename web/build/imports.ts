// A dependency can add a wasm import that no script supplies. The canvas would stay black.

import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { textAt } from "../installer/files.ts";
import type { Wasm } from "./wasm.ts";

export async function checkImports({ binary, glue, miniquad }: Wasm): Promise<void> {
  const document = { querySelector: () => ({ focus() {} }) };
  const supplied: Record<string, Record<string, unknown>> = {
    env: runInNewContext(`${textAt(miniquad)};importObject.env`, { document }),
    "./game_bg.js": await import(pathToFileURL(glue).href),
  };
  const imports = WebAssembly.Module.imports(await WebAssembly.compile(new Uint8Array(binary)));
  const missing = imports.filter(({ module, name }) => !supplied[module]?.[name]);
  if (missing.length === 0) return;
  const names = missing.map(({ module, name }) => `${module}.${name}`);
  throw new Error(`the wasm imports what the loader lacks: ${names.join(", ")}`);
}

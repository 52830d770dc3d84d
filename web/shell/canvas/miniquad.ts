// Joins macroquad and wasm-bindgen in one module, with none of miniquad's own listeners.

import * as glue from "bridge-glue";
import wasmUrl from "game.wasm";
import { attach, importObject } from "miniquad";

export interface Renderer {
  frame(): void;
  resize(width: number, height: number): void;
}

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

export async function instantiate(module: WebAssembly.Module): Promise<Renderer> {
  // miniquad's loop would take focus, the wheel and Tab. The page asks for each frame instead.
  const env = { ...importObject.env, run_animation_loop() {}, sapp_schedule_update() {} };
  const { exports } = await WebAssembly.instantiate(module, { env, "./game_bg.js": { ...glue } });
  glue.__wbg_set_wasm(exports);
  attach(exports);
  (exports.__wbindgen_start as () => void)();
  return exports as unknown as Renderer;
}

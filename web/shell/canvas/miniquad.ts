// Starts a macroquad game, with none of miniquad's own listeners.

import { loadMiniquad } from "miniquad";
import { instantiate } from "../wasm.ts";

/** The exports that miniquad gives every such wasm. */
export interface Renderer {
  frame(): void;
  resize(width: number, height: number): void;
}

export async function instantiateWithMiniquad(module: WebAssembly.Module): Promise<Renderer> {
  const exports = await instantiate(module, loadMiniquad());
  return exports as unknown as Renderer;
}

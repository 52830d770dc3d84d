// Other programs' formats, loosely typed rows and long games. This is a chunk, with a wasm of its own.

import { Import, type Imported, type Remedy } from "bridge/mines-formats";
import { fetchWasm, instantiate } from "../../shell/wasm.ts";
import { inPageLanguage } from "../../shell/words/page-language.ts";
import { REMEDIES } from "./words/formats/remedies.ts";

export { exportAs } from "bridge/mines-formats";

const SLICE_MILLIS = 16;

export async function start(): Promise<void> {
  await instantiate(await fetchWasm());
}

/** Reads in slices, so that the page goes on meanwhile. */
export async function importAny(bytes: Uint8Array, packsMoves: boolean): Promise<Imported> {
  const reading = new Import(bytes, packsMoves);
  let imported: Imported | undefined;
  while (!imported) {
    await nextTask();
    const end = performance.now() + SLICE_MILLIS;
    while (!imported && performance.now() < end) imported = reading.step();
  }
  reading.free();
  // Opening it is a slice of its own.
  await nextTask();
  return imported;
}

/** Not a timer, which in a hidden tab waits a second or more. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}

/** In the language that the page is shown in. */
export function remedyText(remedy: Remedy): string {
  return inPageLanguage(REMEDIES)[remedy];
}

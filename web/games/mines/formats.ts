// Other programs' formats, loosely typed rows and long games. This is a chunk, with a wasm of its own.

import { type EncodedName, Import, type Imported } from "bridge/mines-formats";
import { createChunk } from "../../shell/chunk.ts";
import { fetchWasm, instantiate } from "../../shell/wasm.ts";
import type * as codePages from "./code-pages.ts";
import codePagesPath from "./code-pages.ts?chunk";

export { exportAs } from "bridge/mines-formats";
export { faultText } from "./words/formats/faults.ts";

const SLICE_MILLIS = 16;

export async function start(): Promise<void> {
  await instantiate(await fetchWasm());
}

/** Reads in slices, so that the page goes on meanwhile. */
export async function importAny(bytes: Uint8Array, packsMoves: boolean): Promise<Imported> {
  const reading = new Import(bytes);
  let isDone = false;
  while (!isDone) {
    await nextTask();
    const end = performance.now() + SLICE_MILLIS;
    while (!isDone && performance.now() < end) isDone = reading.step();
  }
  const name = reading.encodedPlayer();
  const imported = reading.finish(packsMoves, name && (await decodeName(name)));
  // Opening it is a slice of its own.
  await nextTask();
  return imported;
}

/** Undefined when the download fails. The game is worth having without its player's name. */
async function decodeName({ bytes, label }: EncodedName): Promise<string | undefined> {
  const module = await createChunk<typeof codePages>(codePagesPath, ({ start }) => start()).load();
  return module?.decodeName(bytes, label);
}

/** Not a timer, which in a hidden tab waits a second or more. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}

// Other programs' formats, loosely typed rows and long games. This is a chunk, with a wasm of its own.

import { type EncodedName, exportAs, Import, type Imported } from "bridge/mines-formats";
import { type Chunk, createChunk } from "../../shell/chunk.ts";
import { fetchWasm, instantiate } from "../../shell/wasm.ts";
import type * as codePages from "./code-pages.ts";
import codePagesPath from "./code-pages.ts?chunk";
import { faultText } from "./words/formats/faults.ts";

const SLICE_MILLIS = 16;

export interface Formats {
  importAny(bytes: Uint8Array, packsMoves: boolean): Promise<Imported>;
  exportAs: typeof exportAs;
  faultText: typeof faultText;
}

type CodePages = Chunk<typeof codePages>;

export async function start(): Promise<Formats> {
  await instantiate(await fetchWasm());
  // One for all files: a chunk that is started twice would read its first wasm's memory.
  const tables: CodePages = createChunk(codePagesPath, ({ start }) => start());
  return {
    importAny: (bytes, packsMoves) => importAny(bytes, packsMoves, tables),
    exportAs,
    faultText,
  };
}

/** Reads in slices, so that the page goes on meanwhile. */
async function importAny(
  bytes: Uint8Array,
  packsMoves: boolean,
  tables: CodePages,
): Promise<Imported> {
  const reading = new Import(bytes);
  let isDone = false;
  while (!isDone) {
    await nextTask();
    const end = performance.now() + SLICE_MILLIS;
    while (!isDone && performance.now() < end) isDone = reading.step();
  }
  const name = reading.encodedPlayer();
  const imported = reading.finish(packsMoves, name && (await decodeName(name, tables)));
  // Opening it is a slice of its own.
  await nextTask();
  return imported;
}

/** Undefined when the download fails. The game is worth having without its player's name. */
async function decodeName(
  { bytes, label }: EncodedName,
  tables: CodePages,
): Promise<string | undefined> {
  return (await tables.load())?.decodeName(bytes, label);
}

/** Not a timer, which in a hidden tab waits a second or more. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}

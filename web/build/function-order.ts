// Gzip looks back only 32 kB, so a wasm is smaller when functions that are alike lie together.
// wasm-opt can sort functions by name, so this names them in such an order.

const HEADER_BYTES = 8;
const CODE_SECTION = 10;
/** Functions are alike when they share runs of this many bytes. */
const RUN = 6;
/** A run that more functions have says little about any of them. */
const MOST_HOLDERS = 60;
/** How much the likeness to each earlier function still counts after one more. */
const MEMORY = 0.96;

/** The same wasm, with a name for each function. It must have none yet. */
export function nameInOrderOfLikeness(wasm: Buffer): Buffer {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm)));
  const imported = imports.filter(({ kind }) => kind === "function").length;
  const order = orderOfLikeness(bodiesOf(wasm));
  const places = new Map(order.map((index, place) => [index, place]));
  const names = order.map((_, index) => [
    ...number(imported + index),
    ...text(String(places.get(index)).padStart(6, "0")),
  ]);
  const functionNames = [1, ...sized([...number(names.length), ...names.flat()])];
  return Buffer.concat([wasm, Buffer.from([0, ...sized([...text("name"), ...functionNames])])]);
}

/** Each next function is the one that has the most in common with the last few. */
function orderOfLikeness(bodies: Buffer[]): number[] {
  const runs = bodies.map(runsOf);
  const holders = new Map<number, number[]>();
  for (const [index, own] of runs.entries()) {
    for (const run of own)
      holders.set(run, [...(holders.get(run) ?? []).slice(0, MOST_HOLDERS), index]);
  }

  const order: number[] = [];
  const likeness = new Map(bodies.map((_, index) => [index, 0]));
  while (likeness.size > 0) {
    const [next] = [...likeness].reduce((best, other) => (other[1] > best[1] ? other : best));
    order.push(next);
    likeness.delete(next);
    for (const [index, value] of likeness) likeness.set(index, value * MEMORY);
    for (const run of runs[next] ?? []) {
      const others = holders.get(run) ?? [];
      for (const other of others.length > MOST_HOLDERS ? [] : others) {
        const value = likeness.get(other);
        if (value !== undefined)
          likeness.set(other, value + 1 / others.length / (runs[other]?.size ?? 1));
      }
    }
  }
  return order;
}

function runsOf(body: Buffer): Set<number> {
  const runs = new Set<number>();
  for (let at = 0; at + RUN <= body.length; at++) runs.add(body.readUIntLE(at, RUN));
  return runs;
}

// The binary format: sections, and lists, each after its length in LEB128.

function bodiesOf(wasm: Buffer): Buffer[] {
  let at = HEADER_BYTES;
  function readNumber(): number {
    const byte = wasm.readUInt8(at++);
    return byte < 128 ? byte : byte - 128 + 128 * readNumber();
  }
  function readSized(): Buffer {
    const length = readNumber();
    at += length;
    return wasm.subarray(at - length, at);
  }

  while (readNumber() !== CODE_SECTION) readSized();
  readNumber();
  return Array.from({ length: readNumber() }, readSized);
}

function number(value: number): number[] {
  return value < 128 ? [value] : [128 + (value % 128), ...number(Math.floor(value / 128))];
}

function sized(bytes: number[]): number[] {
  return [...number(bytes.length), ...bytes];
}

function text(value: string): number[] {
  return sized([...Buffer.from(value)]);
}

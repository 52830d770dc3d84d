// As much of the wasm format as ordering needs. Sections and lists follow their length, in LEB128.
// A parser would re-encode the code that wasm-opt has just made small.

const HEADER_BYTES = 8;
const CUSTOM_SECTION = 0;
const CODE_SECTION = 10;
const FUNCTION_NAMES = 1;

/** The code of each function that is not imported. */
export function bodiesOf(wasm: Buffer): Buffer[] {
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

/** Adds a name section, with one name for each body. */
export function withNames(wasm: Buffer, names: string[]): Buffer {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm)));
  const imported = imports.filter(({ kind }) => kind === "function").length;
  const entries = names.flatMap((name, index) => [...number(imported + index), ...text(name)]);
  const content = [
    ...text("name"),
    FUNCTION_NAMES,
    ...sized([...number(names.length), ...entries]),
  ];
  return Buffer.concat([wasm, Buffer.from([CUSTOM_SECTION, ...sized(content)])]);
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

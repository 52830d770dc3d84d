// Players' names in legacy encodings. This is a chunk of the formats chunk, with a wasm of its own.

import { fetchWasm, instantiate } from "../../shell/wasm.ts";

export { decodeName } from "bridge/mines-formats-code-pages";

export async function start(): Promise<void> {
  await instantiate(await fetchWasm());
}

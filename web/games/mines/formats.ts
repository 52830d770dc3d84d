// Other programs' formats. This is a chunk, with a wasm of its own.

import { fetchWasm, instantiate } from "../../shell/wasm.ts";

export { exportAs, importAny } from "bridge/mines-formats";

export async function start(): Promise<void> {
  await instantiate(await fetchWasm());
}

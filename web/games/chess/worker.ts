// The entry point of the engine's worker. It says that it is ready, and then answers each job.

import { answer } from "bridge/chess-worker";
import { fetchWasm, instantiate } from "../../shell/wasm.ts";

try {
  await instantiate(await fetchWasm());
  addEventListener("message", ({ data }) => postMessage(answer(data)));
  postMessage("ready");
} catch (error) {
  // So that the page's Worker gets an error event, which a rejected module would not send.
  reportError(error);
}

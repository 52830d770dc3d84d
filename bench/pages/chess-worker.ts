// Times the shipped engine's answers.

import { answer } from "bridge/chess-worker";
import { fetchWasm, instantiate } from "../../web/shell/wasm.ts";

function millisToAnswer(job: number[]): number {
  const start = performance.now();
  if (answer(Uint8Array.from(job)).length === 0) throw new Error("the job was refused");
  return performance.now() - start;
}

await instantiate(await fetchWasm());
Object.assign(window, { isomines: { millisToAnswer } });

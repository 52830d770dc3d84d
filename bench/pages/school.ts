// Times the making of puzzles in the shipped wasm, through the calls that the school's page makes.

import * as rust from "bridge/mines-school";
import { fetchWasm, instantiate } from "../../web/shell/wasm.ts";

function puzzles(track: rust.Track, rating: number, count: number): number[] {
  const progress = { ...rust.firstProgress(), rating };
  return Array.from({ length: count }, (_, seed) => {
    const start = performance.now();
    rust.Run.begin(track, progress, 0, seed)?.free();
    return performance.now() - start;
  });
}

function topics(): rust.Topic[] {
  return rust.overview(rust.firstProgress(), 0).patterns.map(({ topic }) => topic);
}

await instantiate(await fetchWasm());
Object.assign(window, { isomines: { puzzles, topics } });

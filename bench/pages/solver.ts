// Times the solver in the shipped wasm, through the calls that the game's page makes.

import * as rust from "bridge";
import { download, instantiate } from "../../web/shell/canvas/miniquad.ts";

function timed(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Each includes laying the mines and opening the first tile. */
function deals(mines: number, count: number): number[] {
  return Array.from({ length: count }, (_, seed) => {
    rust.newGame(30, 16, mines, "no-guess", BigInt(seed));
    return timed(() => {
      rust.command("open");
      rust.work(Number.POSITIVE_INFINITY);
    });
  });
}

function odds(positions: string[]): number[] {
  return positions.map((position) => {
    rust.open(new TextEncoder().encode(position), "play", "classic");
    return timed(() => rust.command("odds"));
  });
}

await instantiate((await download()) as WebAssembly.Module);
Object.assign(window, { isomines: { deals, odds } });

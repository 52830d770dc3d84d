// Times the solver in the shipped wasm, through the calls that the game's page makes.

import * as rust from "bridge/mines";
import { instantiateWithMiniquad } from "../../web/shell/canvas/miniquad.ts";
import { fetchWasm } from "../../web/shell/wasm.ts";

const NO_LAYOUTS = { get: () => undefined, set: () => undefined };

/** No report is taken first, since a position's would count its odds ahead of time. */
function timed(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Each includes laying the mines and opening the first tile. */
function deals(mines: number, count: number): number[] {
  return Array.from({ length: count }, (_, seed) => {
    const query = new URLSearchParams(`width=30&height=16&mines=${mines}&seed=${seed}`);
    rust.start(query, undefined, false, "no-guess", undefined, NO_LAYOUTS);
    return timed(() => {
      rust.control("open");
      rust.work(Number.POSITIVE_INFINITY);
    });
  });
}

function odds(positions: string[]): number[] {
  return positions.map((position) => {
    rust.start(new URLSearchParams(), position, false, "classic", undefined, NO_LAYOUTS);
    return timed(() => rust.command("odds"));
  });
}

await instantiateWithMiniquad(await fetchWasm());
Object.assign(window, { isomines: { deals, odds } });

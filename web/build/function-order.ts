// Gzip looks back only 32 kB, so a wasm is smaller when functions that are alike lie together.
// wasm-opt can sort functions by name, so this names them in such an order.

import { bodiesOf, withNames } from "./wasm-sections.ts";

/** Functions are alike when they share runs of this many bytes. */
const RUN = 6;
/** A run that more functions have says little about any of them. */
const MOST_HOLDERS = 60;
/** How much the likeness to each earlier function still counts after one more. */
const MEMORY = 0.96;
/** A long function shares more by chance, so its likeness is divided by this power of its runs. */
const LENGTH_POWER = 0.7;

/** The same wasm, with a name for each function. It must have none yet. */
export function nameInOrderOfLikeness(wasm: Buffer): Buffer {
  const order = orderOfLikeness(bodiesOf(wasm));
  const places = new Map(order.map((index, place) => [index, place]));
  return withNames(
    wasm,
    order.map((_, index) => String(places.get(index)).padStart(6, "0")),
  );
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
        const length = (runs[other]?.size ?? 1) ** LENGTH_POWER;
        if (value !== undefined) likeness.set(other, value + 1 / others.length / length);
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

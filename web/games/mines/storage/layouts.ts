// What the player knows of each layout of mines. The session reads and writes it, and says what
// it means.

import type { LayoutFacts } from "bridge/mines";
import type { Store } from "../../../shell/storage/store.ts";
import type { StoredFormat } from "../../../shell/storage/stored-format.ts";

export const LAYOUTS_SLOT = "mines:layouts";
/** About 100,000 characters. An older layout's facts remain in the records of its own games. */
const MOST_LAYOUTS = 1000;

/** By each layout's name, the latest last. */
export type KnownLayouts = [string, LayoutFacts][];

export interface Layouts {
  get(layout: string): LayoutFacts | undefined;
  set(layout: string, facts: LayoutFacts): void;
  all(): KnownLayouts;
  merge(
    imported: KnownLayouts,
    join: (ours: LayoutFacts, theirs: LayoutFacts) => LayoutFacts,
  ): void;
}

export function areLayouts(known: KnownLayouts): boolean {
  return known.every(
    ([layout, { game, repeated, helped, shown }]) =>
      [layout, game].every((name) => typeof name === "string") &&
      [repeated, helped, shown].every((fact) => typeof fact === "boolean"),
  );
}

const FORMAT: StoredFormat<{ known: KnownLayouts }> = {
  version: 1,
  isValid: ({ known }) => areLayouts(known),
};

export function openLayouts(store: Store): Layouts {
  const slot = store.slot(LAYOUTS_SLOT, FORMAT);
  /** Always afresh, since another tab may have shown a layout meanwhile. */
  const read = (): Map<string, LayoutFacts> => new Map(slot.read()?.known);
  const write = (known: Map<string, LayoutFacts>): void =>
    slot.write({ known: [...known].slice(-MOST_LAYOUTS) });

  return {
    get: (layout) => read().get(layout),
    set(layout, facts) {
      const known = read();
      // So that it comes last.
      known.delete(layout);
      write(known.set(layout, facts));
    },
    all: () => [...read()],
    merge(imported, join) {
      const known = new Map(imported);
      for (const [layout, ours] of read()) {
        const theirs = known.get(layout);
        known.delete(layout);
        known.set(layout, theirs ? join(ours, theirs) : ours);
      }
      write(known);
    },
  };
}

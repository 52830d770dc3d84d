// Where the school keeps its progress. Only its own chunk can judge or merge that, so an imported
// copy waits in a slot of its own until the school next opens.

import type { Progress } from "bridge/mines-school";
import type { Store } from "../../../shell/storage/store.ts";
import type { StoredFormat } from "../../../shell/storage/stored-format.ts";

export const SCHOOL_SLOT = "mines:school";
export const COPIES_PREFIX = "mines:school:";

/** Enough for counting and carrying it. */
export const SCHOOL_FORMAT: StoredFormat<Progress> = {
  version: 1,
  isValid: ({ drills }) => drills.every(({ id }) => typeof id === "string"),
};

export function drillsDue(store: Store): number {
  const drills = store.slot(SCHOOL_SLOT, SCHOOL_FORMAT).peek()?.drills ?? [];
  return drills.filter(({ due }) => (due ?? Infinity) <= Date.now()).length;
}

/** For an export. Each has its version. */
export function schoolCopies(store: Store): Progress[] {
  return store.slotsUnder(SCHOOL_SLOT, SCHOOL_FORMAT).flatMap((slot) => slot.peek() ?? []);
}

export function addSchoolCopies(store: Store, copies: Progress[]): void {
  const known = schoolCopies(store).map((copy) => JSON.stringify(copy));
  for (const [index, copy] of copies.entries()) {
    if (known.includes(JSON.stringify(copy))) continue;
    store.slot(`${COPIES_PREFIX}${Date.now()}-${index}`, SCHOOL_FORMAT).write(copy);
  }
}

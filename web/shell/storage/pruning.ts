// Which saves make room. The host's origin has about five million characters, for all its needs.

import type { Slot } from "./store.ts";

/** For each game, beside the page's own save. */
const MOST_SAVES = 49;
const MOST_CHARACTERS = 500_000;

/** Offers `prune` each save that is past a limit. The most recent ones are within them. */
export async function pruneSaves<Save>(
  slots: Slot<Save>[],
  prune: (slot: Slot<Save>) => Promise<void>,
): Promise<void> {
  const measured = slots.map((slot) => {
    const text = slot.text() ?? "";
    return { slot, size: text.length, savedAt: Number(/"savedAt":(\d+)/.exec(text)?.[1] ?? 0) };
  });
  let saves = 0;
  let characters = 0;
  for (const { slot, size } of measured.sort((a, b) => b.savedAt - a.savedAt)) {
    if (saves === MOST_SAVES || characters + size > MOST_CHARACTERS) {
      await prune(slot);
    } else {
      saves += 1;
      characters += size;
    }
  }
}

// Where this page's game is saved, and how old games make room.

import fnv1a from "@sindresorhus/fnv1a";
import type { Address } from "../address.ts";
import type { GameInfo } from "../game-info.ts";
import { PREFIX, type Slot, type Store, withStorage } from "./store.ts";
import type { StoredFormat } from "./stored-format.ts";

/** For each game. The host's origin has about five million characters in all. */
const MOST_SAVES = 50;
const MOST_CHARACTERS = 500_000;

/**
 * One slot for each set of `choices`, the parameters that choose a game, with the page's `id` and
 * `#game=`. Released saves depend on this spelling.
 */
export function saveSlot<Save extends object>(
  { info, address, store }: { info: GameInfo; address: Address; store: Store },
  choices: [string, string][],
  format: StoredFormat<Save>,
): Slot<Save> {
  const parts = new URLSearchParams(choices);
  if (address.id !== undefined) parts.set("id", address.id);
  if (address.game !== undefined) parts.set("digest", digestOf(address.game));
  const slot = store.slot(`${info.savePrefix}:${parts}`, format);
  return { ...slot, write: (save) => slot.write({ ...save, savedAt: Date.now() }) };
}

function digestOf(text: string): string {
  return text === "" ? "" : fnv1a(text, { size: 64 }).toString(36);
}

/**
 * Keeps the save at `ownKey` and, within both limits, unfinished and then recent ones. A save
 * shows that it is unfinished by holding `"unfinished":true` anywhere.
 */
export function pruneSaves(info: GameInfo, ownKey: string): void {
  withStorage((storage) => {
    const others = Object.entries<string>(storage)
      .filter(([key]) => key.startsWith(`${PREFIX}${info.savePrefix}:`) && key !== ownKey)
      .map(([key, text]) => ({
        key,
        size: key.length + text.length,
        unfinished: Number(text.includes('"unfinished":true')),
        savedAt: Number(/"savedAt":(\d+)/.exec(text)?.[1] ?? 0),
      }))
      .sort((a, b) => b.unfinished - a.unfinished || b.savedAt - a.savedAt);
    let saves = 1;
    let characters = 0;
    for (const { key, size } of others) {
      if (saves === MOST_SAVES || characters + size > MOST_CHARACTERS) {
        storage.removeItem(key);
      } else {
        saves += 1;
        characters += size;
      }
    }
  });
}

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
 * Each set of `keyParameters`, those that choose a game, has a slot for each `id` and `#game=`.
 * Released saves depend on this spelling. Opening one prunes the game's other saves.
 */
export function openSaveSlot<Save extends object>(
  { info, address, store }: { info: GameInfo; address: Address; store: Store },
  keyParameters: [string, string][],
  format: StoredFormat<Save>,
): Slot<Save> {
  const parts = new URLSearchParams(keyParameters);
  if (address.id !== undefined) parts.set("id", address.id);
  if (address.game !== undefined) parts.set("digest", digestOf(address.game));
  const slot = store.slot(`${info.savePrefix}:${parts}`, format);
  pruneSaves(info, slot.key);

  // It may have fields from a later release, which Rust does not know and so does not give back.
  let lastRead: Save | undefined;
  return {
    ...slot,
    read() {
      lastRead = slot.read();
      return lastRead;
    },
    write: (save) => slot.write({ ...lastRead, ...save, savedAt: Date.now() }),
  };
}

function digestOf(text: string): string {
  return text === "" ? "" : fnv1a(text, { size: 64 }).toString(36);
}

/**
 * Keeps the save at `ownKey` and, within both limits, unfinished and then recent ones. A save
 * shows that it is unfinished by holding `"unfinished":true` anywhere.
 */
function pruneSaves(info: GameInfo, ownKey: string): void {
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

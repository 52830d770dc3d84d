// Where this page's game is saved.

import fnv1a from "@sindresorhus/fnv1a";
import type { Address } from "../address.ts";
import type { GameInfo } from "../game-info.ts";
import type { Slot, Store } from "./store.ts";
import type { StoredFormat } from "./stored-format.ts";

/** An element's id: its post's path, how that path ends, and its place in the post. */
const ELEMENT_ID = /^(?=\/)([^#]*?)(?:\/|\.html)?(#.*|@\d+)$/;

/**
 * Each set of `keyParameters`, those that choose a game, has a slot for each `id` and `#game=`.
 * Released saves depend on this spelling.
 */
export function openSaveSlot<Save extends object>(
  { info, address, store }: { info: GameInfo; address: Address; store: Store },
  keyParameters: [string, string][],
  format: StoredFormat<Save>,
): Slot<Save> {
  function slotFor(id: string | undefined): Slot<Save> {
    const parts = new URLSearchParams(keyParameters);
    if (id !== undefined) parts.set("id", id);
    if (address.game !== undefined) parts.set("digest", digestOf(address.game));
    return store.slot(`${info.savePrefix}:${parts}`, format);
  }

  const spellings = spellingsOf(address.id);
  const inUse = [address.id, ...spellings].map(slotFor).find((slot) => slot.text() !== undefined);
  const slot = inUse ?? slotFor(spellings[0] ?? address.id);

  // It may have fields from a later release, which Rust does not know and so does not give back.
  let lastRead: Save | undefined;
  let hasAskedToPersist = !address.isSaved;
  return {
    ...slot,
    read() {
      lastRead = slot.read();
      return lastRead;
    },
    write(save) {
      slot.write({ ...lastRead, ...save, savedAt: Date.now() });
      if (!hasAskedToPersist) askToPersist();
      hasAskedToPersist = true;
    },
  };
}

/** Hosts serve one post at several paths, and it must have one save. New ones take the first. */
function spellingsOf(id = ""): string[] {
  const [, path, place] = ELEMENT_ID.exec(id) ?? [];
  return place ? ["/", "", ".html"].map((ending) => `${path}${ending}${place}`) : [];
}

function digestOf(text: string): string {
  return text === "" ? "" : fnv1a(text, { size: 64 }).toString(36);
}

/** Chrome and Safari decide by themselves. Firefox would ask the reader, which a guest must not. */
function askToPersist(): void {
  if (navigator.userAgent.includes("Firefox")) return;
  // There is no `storage` over plain HTTP, and a sandbox refuses.
  navigator.storage?.persist().catch(() => undefined);
}

// Decides which of a relay's events the room may believe. The cheap checks come first.

import type { Room } from "bridge/room";
import { asEvent, type Cipher, hashOf, isSigned, type NostrEvent } from "./relays/event.ts";

/** Each takes some milliseconds, and a flood must leave the page time to answer. */
const CHECKS_AT_ONCE = 8;

export interface Intake {
  room: Room;
  cipher: Cipher;
  /** Whether the room has this event, or the one that it is a copy of. */
  has(event: NostrEvent): boolean;
  accept(event: NostrEvent, text: string): void;
}

/** All that is malformed, unwanted or forged is passed over. */
export async function takeIn(intake: Intake, values: unknown[]): Promise<NostrEvent[]> {
  const { room, cipher, has } = intake;
  const authors = room.authors().split(" ");
  const events = values.flatMap((value) => asEvent(value) ?? []);
  const fresh = events.filter((event) => authors.includes(event.pubkey) && !has(event));
  const opened = await Promise.all(
    fresh.map(async (event) => {
      const text = (await cipher.decrypt(event)) ?? "";
      const counter = room.counterIfWanted(event.id, event.pubkey, text);
      const isSound = counter !== undefined && hashOf(event) === event.id;
      return isSound ? [{ event, text, counter }] : [];
    }),
  );

  // The newest first: its signature covers the hash of the one before, and so on back.
  let checks = 0;
  for (const { event, text } of opened.flat().sort((one, other) => other.counter - one.counter)) {
    const { id, pubkey } = event;
    if (has(event)) continue;
    if (room.vouchesFor(id, pubkey)) {
      intake.accept(event, text);
    } else if (room.counterIfWanted(id, pubkey, text) !== undefined) {
      if (isSigned(event)) intake.accept(event, text);
      checks += 1;
      if (checks % CHECKS_AT_ONCE === 0) await new Promise((resolve) => setTimeout(resolve));
    }
  }
  return events;
}

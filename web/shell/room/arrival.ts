// From a destination to a client: it makes the keys of a new room, or takes over a private link's.

import type { Client } from "./client.ts";
import type { Destination } from "./doorway.ts";
import { type RoomLink, readLink, storageNameOf, writeLink } from "./link.ts";
import { keyOf, newSecret, randomHex } from "./relays/event.ts";
import { type Keeper, openRoomStorage } from "./storage.ts";

export interface Arrival {
  /** Without a seat's secret, which must never stay in the address bar. */
  link: RoomLink;
  /** What the seat does first. */
  begin(client: Client): void;
}

/** It stores the seat, if there is one. */
export function arrive(keeper: Keeper, destination: Destination): Arrival | "newer" | "damaged" {
  function storeSeat(link: RoomLink, secret: string, device: string): void {
    const { seat } = openRoomStorage(keeper, storageNameOf(link));
    seat.write({ link: writeLink(link), secret, device, playedAt: Date.now() });
  }

  if ("terms" in destination) {
    const [secret, doorSecret] = [newSecret(), newSecret()];
    const link = { host: keyOf(secret), readKey: randomHex(16), doorSecret };
    storeSeat(link, secret, "");
    const begin = ({ act }: Client): void =>
      act((room, now) => {
        room.open(destination.terms, keyOf(doorSecret), now);
        if (destination.name) room.rename(destination.name, now);
      });
    return { link, begin };
  }

  const read = readLink(destination.link);
  if (typeof read === "string") return read;
  const { seatSecret, ...link } = read;
  if (![link.doorSecret, seatSecret].every(isSecretOrNone)) return "damaged";
  if (!seatSecret) return { link, begin() {} };

  // Another seat of the same room in this browser keeps its place.
  const seatAt = (): string | undefined =>
    openRoomStorage(keeper, storageNameOf(link)).seat.read()?.secret;
  while ((seatAt() ?? seatSecret) !== seatSecret)
    link.player = String(Number(link.player ?? 1) + 1);
  const isNew = seatAt() === undefined;
  if (isNew) storeSeat(link, seatSecret, randomHex(4));
  const begin = ({ act, room }: Client): void => {
    if (isNew || room.isElsewhere()) act((_, now) => room.playHere(now));
  };
  return { link, begin };
}

function isSecretOrNone(secret?: string): boolean {
  try {
    return secret === undefined || keyOf(secret) !== "";
  } catch {
    return false;
  }
}

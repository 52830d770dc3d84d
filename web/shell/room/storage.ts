// What a browser keeps of each room in which it has a seat.
//
// The seat and all that is unsent are in localStorage, which is written before a tab can close.
// The log is in IndexedDB, and the relays have it too.

import type { Address } from "../address.ts";
import type { GameInfo } from "../game-info.ts";
import { PREFIX, type Slot, type Store } from "../storage/store.ts";
import type { StoredFormat } from "../storage/stored-format.ts";
import type { Shareable } from "./relays/exchange.ts";

const VERSION = 1;

/** An event whose signature has been checked, with its entry. */
export interface KeptEvent extends Shareable {
  text: string;
}

/** What My games shows of a room, as it was when it was last open. */
export interface RoomCard {
  label: string;
  names: string[];
  status: "waiting" | "ownTurn" | "playing" | "over";
}

export interface SavedSeat {
  /** The invitation. */
  link: string;
  secret: string;
  device: string;
  card?: RoomCard;
  playedAt: number;
}

export interface Outbox {
  /** What the seat has done that is in no event yet. */
  drafts: string;
  /** This seat's events, until a relay and the archive both have them. */
  events: KeptEvent[];
}

export interface RoomStorage {
  seat: Slot<SavedSeat>;
  outbox: Slot<Outbox>;
  /** Empty where the browser refuses IndexedDB. */
  readArchive(): Promise<KeptEvent[]>;
  /** False where it does. */
  archive(events: KeptEvent[]): Promise<boolean>;
  delete(): Promise<void>;
}

export interface Keeper {
  info: GameInfo;
  address: Address;
  store: Store;
}

function seatFormat(): StoredFormat<SavedSeat> {
  return {
    version: VERSION,
    isValid: ({ link, secret, device, card, playedAt }) =>
      [link, device, card?.label ?? ""].every((text) => typeof text === "string") &&
      /^[0-9a-f]{64}$/.test(secret) &&
      Array.isArray(card?.names ?? []) &&
      Number.isFinite(playedAt),
  };
}

export function savedSeats({ info, store }: Keeper): SavedSeat[] {
  return store.slotsUnder(`${info.id}:room:`, seatFormat()).flatMap((slot) => slot.peek() ?? []);
}

export function openRoomStorage({ info, address, store }: Keeper, name: string): RoomStorage {
  const seat = store.slot(`${info.id}:room:${name}`, seatFormat());
  const outbox = store.slot<Outbox>(`${info.id}:outbox:${name}`, {
    version: VERSION,
    isValid: ({ drafts, events }) =>
      typeof drafts === "string" &&
      events.every(({ event, text }) => typeof (event.id + text) === "string"),
  });
  const range = (): IDBKeyRange => IDBKeyRange.bound([name], [name, []]);

  /** One request, undefined if it fails. The shelf's library would take a room past its weight. */
  function ask<Result>(
    request: (batches: IDBObjectStore) => IDBRequest<Result>,
  ): Promise<Result | undefined> {
    if (!address.isSaved) return Promise.resolve(undefined);
    return new Promise<Result>((resolve, reject) => {
      const opening = indexedDB.open(`${PREFIX}${info.id}:rooms`, VERSION);
      opening.onupgradeneeded = () => opening.result.createObjectStore("batches");
      opening.onerror = reject;
      opening.onsuccess = () => {
        const transaction = opening.result.transaction("batches", "readwrite");
        const made = request(transaction.objectStore("batches"));
        transaction.oncomplete = () => resolve(made.result);
        transaction.onabort = reject;
        opening.result.close();
      };
    }).catch(() => undefined);
  }

  return {
    seat,
    outbox,
    async readArchive() {
      const batches = await ask<{ events: KeptEvent[] }[]>((store) => store.getAll(range()));
      return batches?.flatMap(({ events }) => events) ?? [];
    },
    async archive(events) {
      const key = [name, events[0]?.event.id ?? "", events.length];
      return (await ask((store) => store.put({ version: VERSION, events }, key))) !== undefined;
    },
    async delete() {
      seat.remove();
      outbox.remove();
      await ask((store) => store.delete(range()));
    },
  };
}

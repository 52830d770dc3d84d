// Joins a room's log to this browser's storage and to the relays. Whatever the seat does is stored
// as a draft, then sealed into an event that is stored too, and only then sent.

import { Room } from "bridge/room";
import { takeIn } from "./intake.ts";
import { type RoomLink, storageNameOf, writeLink } from "./link.ts";
import { createPen } from "./pen.ts";
import { createCipher, keyOf, type NostrEvent, newSecret, signEvent } from "./relays/event.ts";
import type { Ledger } from "./relays/exchange.ts";
import { openPool, type Transport } from "./relays/pool.ts";
import { createBell } from "./relays/waiting.ts";
import { type Keeper, type KeptEvent, openRoomStorage, type RoomStorage } from "./storage.ts";

/** Between two events of a seat. What it does meanwhile goes into one. */
const PACE_MILLIS = 1000;
/** A seat that comes to this device writes only when it has been online this long. */
const MOVING_MILLIS = 2000;
const MOST_GAPS = 500;

export interface Client {
  /** To be read. Change it only inside `act`. */
  room: Room;
  link: RoomLink;
  storage: RoomStorage;
  transport: Transport;
  /** Undefined for a spectator. */
  seatSecret(): string | undefined;
  /** Whether a relay has all that this seat has done. */
  isDelivered(): boolean;
  /** Whether another tab of this browser has the same seat open. */
  isOpenTwice(): boolean;
  act(action: (room: Room, now: number) => void): void;
  /** For moves that the game shows already. */
  play(moves: string[]): void;
  /** Asks for a seat, with a new key. */
  knock(): Promise<void>;
  /** The page may be about to close, so what is waiting for the next second goes now. */
  hurry(): void;
  close(): void;
}

interface Signer {
  secret: string;
  key: string;
}

export async function openClient(
  keeper: Keeper,
  relays: string[],
  link: RoomLink,
  onChange: () => void,
): Promise<Client> {
  const room = new Room(link.host);
  const cipher = await createCipher(link.readKey);
  const storage = openRoomStorage(keeper, storageNameOf(link));
  const events = new Map<string, KeptEvent>();
  /** Anyone can put a known content into a forged event, which must not cost a signature check. */
  const contents = new Set<string>();
  /** The events that are in the outbox. */
  const unfiled = new Set<KeptEvent>();
  const pen = createPen(storage.seat.name, () => {
    keepOutboxEvents();
    update();
  });
  const pace = createBell();
  let signer: Signer | undefined;
  let isSealing = false;
  let isClosed = false;
  let storedOutbox = "";

  function identify(secret: string, device: string): void {
    signer = { secret, key: keyOf(secret) };
    room.identify(signer.key, secret, device);
  }

  function keep(kept: KeptEvent): void {
    const { event, text, knownAt, sharedAt } = kept;
    events.set(event.id, kept);
    contents.add(event.pubkey + event.content);
    room.add(event.id, event.pubkey, text, knownAt);
    if (sharedAt !== undefined) room.markShared(event.id, sharedAt);
  }

  // The outbox.

  function followOutbox(): void {
    room.restoreDrafts(storage.outbox.read()?.drafts ?? "");
    keepOutboxEvents();
  }

  function keepOutboxEvents(): void {
    const stored = storage.outbox.read() ?? { events: [] };
    for (const kept of stored.events.filter(({ event }) => !events.has(event.id))) {
      keep(kept);
      unfiled.add(kept);
      if (kept.sharedAt !== undefined) void file(kept);
    }
    storedOutbox = "";
  }

  function storeOutbox(): void {
    const outbox = { drafts: room.drafts(), events: [...unfiled] };
    const text = JSON.stringify(outbox);
    if (!pen.isClaimed() || text === storedOutbox) return;
    storedOutbox = text;
    storage.outbox.write(outbox);
  }

  async function file(kept: KeptEvent): Promise<void> {
    if (await storage.archive([kept])) unfiled.delete(kept);
    storeOutbox();
  }

  // Writing.

  function takePen(): void {
    if (!pen.isClaimed()) followOutbox();
    pen.take();
  }

  async function wrap(by: Signer, text: string): Promise<NostrEvent> {
    const counter = room.counterIfWanted("", by.key, text) ?? 0;
    return signEvent(by, await cipher.encrypt(text, by.key), counter);
  }

  function post(kept: KeptEvent): void {
    kept.isOwn = true;
    keep(kept);
    unfiled.add(kept);
    storeOutbox();
    transport.wake();
  }

  /** Only when caught up, or it might fork. And only when the last has gone, so a slow relay gets fewer. */
  async function seal(): Promise<void> {
    if (isSealing || !signer || !pen.isHeld() || !isOnline() || hasUnsent()) return;
    const text = room.outgoing();
    if (text === undefined) return;
    isSealing = true;
    // The old device's last move may be only on a relay that has not answered yet.
    const isTooSoon =
      text.includes("\ndevice ") && Date.now() - (transport.onlineSince() ?? 0) < MOVING_MILLIS;
    const event = !isTooSoon && (await wrap(signer, text));
    if (event && pen.isHeld()) post({ event, text, knownAt: room.dropDraftsOf(text) });
    await pace.wait(PACE_MILLIS);
    isSealing = false;
    void seal();
  }

  const isOnline = (): boolean => transport.onlineSince() !== undefined;
  const hasUnsent = (): boolean => [...unfiled].some(({ sharedAt }) => sharedAt === undefined);

  function update(): void {
    if (isClosed) return;
    if (pen.isHeld() && isOnline()) room.doDuties(Date.now());
    storeOutbox();
    void seal();
    transport.wake();
    onChange();
  }

  // Reading.

  async function take(values: unknown[]): Promise<string[]> {
    const accepted: KeptEvent[] = [];
    function accept(event: NostrEvent, text: string): void {
      // A player's clock runs from when the move was shown. A late spectator's has only this to go by.
      const isOld = !signer && !isOnline();
      const knownAt = Math.min(Date.now(), isOld ? (event.created_at + 1) * 1000 : Infinity);
      const kept = { event, text, knownAt, sharedAt: knownAt };
      keep(kept);
      accepted.push(kept);
    }
    // A player can also sign one content twice, and then the event that others built on must come too.
    const has = ({ id, pubkey, content }: NostrEvent): boolean =>
      events.has(id) || (contents.has(pubkey + content) && !room.gaps(MOST_GAPS).includes(id));
    const seen = await takeIn({ room, cipher, has, accept }, values);
    if (accepted.length > 0 && !isClosed) {
      // A spectator's game is shown once it is whole. A player must not act on one that is outdated.
      if (signer || isOnline()) update();
      else transport.wake();
      if (signer) void storage.archive(accepted);
    }
    return seen.map(({ id }) => id).filter((id) => events.has(id));
  }

  const ledger: Ledger = {
    authors: () => keysIn(room.authors()),
    gaps: () => keysIn(room.gaps(MOST_GAPS)),
    take,
    toShare: () => (pen.isHeld() ? [...events.values()] : []),
    markShared(id) {
      const kept = events.get(id);
      if (!kept || kept.sharedAt !== undefined) return;
      kept.sharedAt = Date.now();
      room.markShared(id, kept.sharedAt);
      void file(kept);
      update();
    },
  };

  // A link to watch never takes a seat, even in the browser that has one.
  const saved = link.doorSecret ? storage.seat.read() : undefined;
  if (saved) {
    identify(saved.secret, saved.device);
    const archived = await storage.readArchive();
    // The host's first, since they name the key that may knock.
    for (const kept of archived) if (kept.event.pubkey === link.host) keep(kept);
    for (const kept of archived) if (kept.event.pubkey !== link.host) keep(kept);
    followOutbox();
    pen.take();
  }
  storage.outbox.onChange(() => {
    if (!signer || pen.isClaimed()) return;
    followOutbox();
    update();
  });
  const transport = openPool(relays, ledger, update);

  return {
    room,
    link,
    storage,
    transport,
    seatSecret: () => signer?.secret,
    isDelivered() {
      if (room.drafts() !== "" || hasUnsent()) return false;
      const last = [...events.values()].findLast(({ isOwn }) => isOwn);
      return !last || !isOnline() || transport.has(last.event.id);
    },
    isOpenTwice: pen.wasInUse,
    act(action) {
      takePen();
      action(room, Date.now());
      update();
    },
    play(moves) {
      takePen();
      for (const text of moves) room.play(text, Date.now());
      storeOutbox();
      void seal();
    },
    async knock() {
      if (!link.doorSecret) return;
      // Another tab may have joined since this one opened.
      const { secret = newSecret(), device = "" } = storage.seat.read() ?? {};
      identify(secret, device);
      takePen();
      if (room.own() !== undefined) return;
      const door = { secret: link.doorSecret, key: keyOf(link.doorSecret) };
      const text = Room.knock(keyOf(secret));
      const event = await wrap(door, text);
      storage.seat.write({ link: writeLink(link), secret, device, playedAt: Date.now() });
      void storage.archive([...events.values()]);
      post({ event, text, knownAt: Date.now() });
    },
    hurry: pace.ring,
    close() {
      isClosed = true;
      pen.release();
      transport.close();
    },
  };
}

/** Only keys and ids, since a player can put any word into an entry, and relays refuse the others. */
function keysIn(text: string): string[] {
  return text.match(/\b[0-9a-f]{64}\b/g) ?? [];
}

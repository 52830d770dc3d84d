// Makes a relay and a room's log hold the same events, for as long as one connection lasts.

import type { Connection, Filter } from "./connection.ts";
import { KIND, type NostrEvent, PAGE_SIZE, pageTag } from "./event.ts";
import { backOff, createBell } from "./waiting.ts";

/** Relays commonly allow ten filters in a request, and ten requests. */
const FILTERS_AT_ONCE = 8;
const AUTHORS_AT_ONCE = 4;
/** A seat cannot write more pages than this. */
const MOST_PAGES = 100;
/** More than this at once is a flood, and ends the connection. */
const MOST_WAITING = 2000;
/** Another seat's event is passed on only when its author has had time to send it. */
const FORWARD_MILLIS = 5000;
const FIRST_RETRY_MILLIS = 1500;
const SLOWEST_RETRY_MILLIS = 12_000;

export interface Shareable {
  event: NostrEvent;
  /** Whether this browser wrote it. */
  isOwn?: boolean;
  knownAt: number;
  /** Undefined while no relay has it. */
  sharedAt?: number;
}

/** What any transport needs of a room. */
export interface Ledger {
  authors(): string[];
  gaps(): string[];
  /** Resolves to the ids of those that the room has now. */
  take(events: unknown[]): Promise<string[]>;
  /** What the relays should hold. */
  toShare(): Shareable[];
  markShared(id: string): void;
}

export interface Exchange {
  /** Rejects when the connection ends. */
  ended: Promise<unknown>;
  /** Since when the room has had all that the relay has. */
  caughtUpAt(): number | undefined;
  has(id: string): boolean;
  /** Why the relay refused the last event. */
  refusal(): string | undefined;
  /** The room has changed. */
  wake(): void;
}

export function startExchange(
  connection: Connection,
  ledger: Ledger,
  onChange: () => void,
): Exchange {
  const has = new Set<string>();
  const [readerBell, writerBell, liveBell] = [createBell(), createBell(), createBell()];
  let caughtUpAt: number | undefined;
  let refusal: string | undefined;
  let live: unknown[] = [];

  function collect(events: unknown[], event: unknown): void {
    if (events.push(event) > MOST_WAITING) connection.close();
  }

  async function take(events: unknown[]): Promise<void> {
    for (const id of await ledger.take(events)) {
      has.add(id);
      ledger.markShared(id);
    }
  }

  async function fetch(filters: Filter[]): Promise<unknown[]> {
    const events: unknown[] = [];
    const stop = await connection.subscribe(filters, (event) => collect(events, event));
    stop();
    return events;
  }

  /** Never by time: that is the sender's word, and one second can hold more than a page. */
  async function fetchAllBy(author: string, first = 0, count = 1): Promise<void> {
    const tags = Array.from({ length: count }, (_, index) => pageTag(author, first + index));
    const events = await fetch(
      tags.map((tag) => ({ authors: [author], "#b": [tag], limit: 2 * PAGE_SIZE })),
    );
    const goesOn = events.some((event) => Object(event).tags?.[0]?.[1] === tags.at(-1));
    // The next pages come while these are read.
    await Promise.all([
      goesOn && first < MOST_PAGES && fetchAllBy(author, first + count, FILTERS_AT_ONCE),
      take(events).then(readerBell.ring),
    ]);
  }

  async function read(): Promise<void> {
    const absent = new Set<string>();
    let followed: string[] = [];
    let stopFollowing = (): void => {};
    const unfetched: string[] = [];
    let fetching = 0;
    for (;;) {
      const authors = ledger.authors();
      const gaps = ledger.gaps().filter((id) => !absent.has(id) && !has.has(id));
      if (String(authors) !== String(followed)) {
        // The live events first, so that nothing falls between them and the stored ones.
        const stop = await connection.subscribe([{ kinds: [KIND], authors, limit: 1 }], hearLive);
        stopFollowing();
        stopFollowing = stop;
        unfetched.push(...authors.filter((author) => !followed.includes(author)));
        followed = authors;
      } else if (unfetched.length > 0 && fetching < AUTHORS_AT_ONCE) {
        fetching += 1;
        const onFetched = (): void => {
          fetching -= 1;
          readerBell.ring();
        };
        fetchAllBy(unfetched.shift() ?? "").then(onFetched, () => connection.close());
      } else if (fetching === 0 && gaps.length > 0) {
        const ids = gaps.slice(0, PAGE_SIZE);
        await take(await fetch([{ ids }]));
        // A short answer may only be capped, so the rest are given up when none comes.
        if (!ids.some((id) => has.has(id))) for (const id of ids) absent.add(id);
      } else if (fetching === 0 && caughtUpAt === undefined) {
        caughtUpAt = Date.now();
        writerBell.ring();
        onChange();
      } else {
        await readerBell.wait();
      }
    }
  }

  function hearLive(event: unknown): void {
    collect(live, event);
    liveBell.ring();
  }

  async function readLive(): Promise<void> {
    for (;;) {
      if (live.length === 0) await liveBell.wait();
      const events = live;
      live = [];
      await take(events);
    }
  }

  /** One at a time, and always the same bytes, so that a retry cannot become a second move. */
  async function write(): Promise<void> {
    const hopeless = new Set<string>();
    let refusals = 0;
    for (;;) {
      const all = caughtUpAt === undefined ? [] : ledger.toShare();
      const lacking = all.filter(({ event }) => !has.has(event.id) && !hopeless.has(event.id));
      const next =
        lacking.find(({ sharedAt }) => sharedAt === undefined) ??
        lacking.find(({ isOwn }) => isOwn) ??
        lacking.find(({ knownAt }) => Math.abs(Date.now() - knownAt) >= FORWARD_MILLIS);
      if (!next) {
        await writerBell.wait(lacking.length > 0 ? FORWARD_MILLIS : undefined);
        continue;
      }
      const { id } = next.event;
      const { isTaken, reason } = await connection.publish(next.event);
      refusal = isTaken ? undefined : reason;
      if (isTaken) {
        has.add(id);
        refusals = 0;
        ledger.markShared(id);
      } else if (next.sharedAt !== undefined && !/^(rate-limited|error)/.test(reason)) {
        hopeless.add(id);
      }
      onChange();
      if (!isTaken) {
        const millis = backOff(FIRST_RETRY_MILLIS, SLOWEST_RETRY_MILLIS, refusals);
        refusals += 1;
        await Promise.race([createBell().wait(millis), connection.closed]);
      }
    }
  }

  return {
    ended: Promise.all([read(), readLive(), write(), connection.closed]),
    caughtUpAt: () => caughtUpAt,
    has: (id) => has.has(id),
    refusal: () => refusal,
    wake() {
      readerBell.ring();
      writerBell.ring();
    },
  };
}

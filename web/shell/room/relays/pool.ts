// Stays connected to every relay that the author named. One is enough.

import { type Connection, connect } from "./connection.ts";
import { type Exchange, type Ledger, startExchange } from "./exchange.ts";
import { backOff, createBell } from "./waiting.ts";

const FIRST_RETRY_MILLIS = 500;
const SLOWEST_RETRY_MILLIS = 9000;
/** A connection that ends sooner counts as a failure, so a relay that drops us is not hammered. */
const STEADY_MILLIS = 30_000;

/** All that a room knows of how its events travel. */
export interface Transport {
  /** Since when it has been caught up with some relay. Undefined while offline. */
  onlineSince(): number | undefined;
  /** Whether every relay has failed at least once. */
  hasFailed(): boolean;
  /** Whether a relay that is connected now has that event. */
  has(id: string): boolean;
  /** A relay's own words, if it has turned us away. */
  complaint(): string | undefined;
  /** The room has changed. */
  wake(): void;
  /** The network may have changed, so it checks each connection, or tries again, at once. */
  check(): void;
  /** The network has gone. */
  drop(): void;
  close(): void;
}

interface Relay {
  connection?: Connection;
  exchange?: Exchange;
  hasFailed: boolean;
  complaint?: string;
  retry(): void;
}

export function openPool(
  urls: string[],
  ledger: Ledger,
  onChange: () => void,
  open: (url: string) => Connection = connect,
): Transport {
  let isClosed = false;

  async function keepConnected(url: string, relay: Relay): Promise<void> {
    const bell = createBell();
    relay.retry = bell.ring;
    let failures = 0;
    while (!isClosed) {
      const begunAt = performance.now();
      try {
        relay.connection = open(url);
        await relay.connection.opened;
        relay.exchange = startExchange(relay.connection, ledger, onChange);
        await relay.exchange.ended;
      } catch (error) {
        relay.complaint = (error as Error).message || undefined;
      }
      relay.connection?.close();
      relay.exchange = undefined;
      relay.hasFailed = true;
      if (isClosed) return;
      onChange();
      if (performance.now() - begunAt > STEADY_MILLIS) failures = 0;
      await bell.wait(backOff(FIRST_RETRY_MILLIS, SLOWEST_RETRY_MILLIS, failures));
      failures += 1;
    }
  }

  const relays = urls.map((url) => {
    const relay: Relay = { hasFailed: false, retry() {} };
    // Not at once, since a failure calls `onChange`, whose owner has no transport yet.
    setTimeout(() => keepConnected(url, relay));
    return relay;
  });

  function drop(): void {
    for (const { connection } of relays) connection?.close();
  }

  return {
    onlineSince() {
      const times = relays.flatMap(({ exchange }) => exchange?.caughtUpAt() ?? []);
      return times.length > 0 ? Math.min(...times) : undefined;
    },
    hasFailed: () => relays.every(({ hasFailed }) => hasFailed),
    has: (id) => relays.some(({ exchange }) => exchange?.has(id)),
    complaint: () =>
      relays
        .map(({ exchange, complaint }) => (exchange ? exchange.refusal() : complaint))
        .find(Boolean),
    wake() {
      for (const { exchange } of relays) exchange?.wake();
    },
    check() {
      for (const { connection, retry } of relays) {
        connection?.probe();
        retry();
      }
    },
    drop,
    close() {
      isClosed = true;
      drop();
      for (const { retry } of relays) retry();
    },
  };
}

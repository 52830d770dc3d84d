// `isomines relay-check`: tries on a relay all that a room asks of one, with the room's own client.

import WebSocket from "ws";
import { type Connection, connect, type Filter } from "../shell/room/relays/connection.ts";
import {
  asEvent,
  KIND,
  keyOf,
  LIFETIME_DAYS,
  type NostrEvent,
  newSecret,
  PAGE_SIZE,
  pageTag,
  randomHex,
  signEvent,
} from "./events.ts";

/** Just past 60, which is a common limit for a minute. */
const BURST = 70;
/** Fewer than this leave no room for a fast game of chess. */
const FEW = 30;
const LONGEST_CONTENT = 5600;
const LIVE_MILLIS = 3000;
/** Only the first event lasts as long as a room's, to learn whether that is allowed. */
const SHORT_LIFE_SECONDS = 600;

async function open(url: string): Promise<Connection> {
  const connection = connect(url, WebSocket as unknown as typeof globalThis.WebSocket);
  await connection.opened.catch(() => {
    throw new Error("it does not accept a connection");
  });
  return connection;
}

async function idsFor(connection: Connection, filter: Filter): Promise<Set<unknown>> {
  const ids = new Set();
  const stop = await connection.subscribe([filter], (event) => ids.add(asEvent(event)?.id));
  stop();
  return ids;
}

function paceOf(taken: number, reason: string): string {
  if (taken === BURST) return `any game, at any pace: it took ${BURST} events at once`;
  const limit = `it refused event ${taken + 1} of a burst (${reason})`;
  if (taken >= FEW) return `chess with clocks, and minesweeper with pauses: ${limit}`;
  return `slow games only, such as chess without clocks: ${limit}`;
}

/** It reports each step, and returns what the relay will do for. It rejects if it will not do. */
export async function checkRelay(url: string, report: (line: string) => void): Promise<string> {
  const secret = newSecret();
  const signer = { secret, key: keyOf(secret) };
  const authors = [signer.key];
  const connections: Connection[] = [];
  let step = "connecting";
  try {
    connections.push(await open(url));
    connections.push(await open(url));
    const [writer, reader] = connections as [Connection, Connection];
    report("ok connects");

    step = "subscribing";
    const first = signEvent(signer, "A".repeat(LONGEST_CONTENT), 0);
    let hear = (_isHeard: boolean): void => {};
    const heard = new Promise<boolean>((resolve) => {
      hear = resolve;
    });
    await reader.subscribe([{ kinds: [KIND], authors, limit: 1 }], () => hear(true));

    step = "writing";
    const sentAt = performance.now();
    const receipt = await writer.publish(first);
    if (!receipt.isTaken) throw new Error(`it refuses a room's event: ${receipt.reason}`);
    const millis = Math.round(performance.now() - sentAt);
    report(`ok takes the longest event, to be kept for ${LIFETIME_DAYS} days, in ${millis} ms`);
    setTimeout(() => hear(false), LIVE_MILLIS).unref();
    if (!(await heard)) throw new Error("it does not pass a new event on to a reader");
    report("ok passes it on at once");

    const taken: NostrEvent[] = [first];
    let refusal = "";
    while (taken.length < BURST && !refusal) {
      // Each differs, or those of one second would be the same event.
      const event = signEvent(signer, randomHex(100), taken.length, SHORT_LIFE_SECONDS);
      const dropped = { isTaken: false, reason: "it stopped answering" };
      const { isTaken, reason } = await writer.publish(event).catch(() => dropped);
      if (isTaken) taken.push(event);
      else refusal = reason || "no reason given";
    }

    step = "reading";
    const page = await idsFor(reader, {
      authors,
      "#b": [pageTag(signer.key, 0)],
      limit: 2 * PAGE_SIZE,
    });
    const expected = taken.slice(0, PAGE_SIZE);
    const found = expected.filter(({ id }) => page.has(id)).length;
    if (found === 0) throw new Error("it does not give back the events that it took");
    if (!(await idsFor(reader, { ids: [first.id] })).has(first.id)) {
      throw new Error("it does not find an event by its id");
    }
    const isWhole = found === expected.length;
    report(
      `${isWhole ? "ok" : "slow:"} gives back ${found} of a page of ${expected.length} events`,
    );
    return paceOf(taken.length, refusal);
  } catch (error) {
    throw new Error((error as Error).message || `it stopped answering while ${step}`);
  } finally {
    for (const connection of connections) connection.close();
  }
}

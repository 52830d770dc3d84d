// The relay client against each way in which a relay fails. Time is simulated.

import { install } from "@sinonjs/fake-timers";
import { connect } from "../../web/shell/room/relays/connection.ts";
import { KIND, PAGE_SIZE, pageTag } from "../../web/shell/room/relays/event.ts";
import { openPool } from "../../web/shell/room/relays/pool.ts";
import { createFakeRelay } from "../support/fake-relay.ts";
import { expect, test } from "../support/fixtures.ts";

const MINUTE = 60_000;

/** Every event has the same second, so paging by time could not work. */
function eventOf(pubkey, counter) {
  const tags = [["b", pageTag(pubkey, Math.floor(counter / PAGE_SIZE))]];
  const previous = counter > 0 ? `${pubkey}-${counter - 1}` : undefined;
  return { id: `${pubkey}-${counter}`, pubkey, kind: KIND, created_at: 1, tags, previous };
}

const chain = (from, to) =>
  Array.from({ length: to - from }, (_, index) => eventOf("friend", from + index));

/** A room that believes every event. */
function join(...relays) {
  const log = new Map();
  const parents = () => [...log.values()].flatMap(({ event }) => event.previous ?? []);
  const ledger = {
    authors: () => ["friend", "own"],
    gaps: () => parents().filter((id) => !log.has(id)),
    async take(events) {
      for (const event of events.filter(({ id }) => !log.has(id))) {
        log.set(event.id, { event, knownAt: Date.now(), sharedAt: Date.now() });
      }
      pool.wake();
      return events.map(({ id }) => id);
    },
    toShare: () => [...log.values()],
    markShared(id) {
      log.get(id).sharedAt ??= Date.now();
    },
  };
  const open = (index) => connect("", relays[index].Socket);
  const pool = openPool([...relays.keys()], ledger, () => {}, open);
  function move(counter) {
    const kept = { event: eventOf("own", counter), isOwn: true, knownAt: Date.now() };
    log.set(kept.event.id, kept);
    pool.wake();
    return kept;
  }
  return { pool, log, move };
}

/** The clock is no fixture, or the test's own timeout would run on it. Its timers go with it. */
function simulate(name, body) {
  test(name, async () => {
    const clock = install({ toFake: ["setTimeout", "clearTimeout", "Date", "performance"] });
    await body(clock).finally(() => clock.uninstall());
  });
}

for (const cap of [500, 20, 1]) {
  simulate(`a silent cap of ${cap} events loses none of 2,000`, async (clock) => {
    const relay = Object.assign(createFakeRelay(), { events: chain(0, 2000), mostResults: cap });
    const { log, pool } = join(relay);
    await clock.tickAsync(cap === 500 ? 1000 : MINUTE);
    expect([log.size, pool.onlineSince() > 0]).toEqual([2000, true]);
  });
}

simulate("reconnecting does not lose the middle of a gap", async (clock) => {
  const relay = Object.assign(createFakeRelay(), { events: chain(0, 30), mostResults: 40 });
  const { log, pool } = join(relay);
  await clock.tickAsync(1000);
  relay.isDown = true;
  relay.sockets[0].onclose();
  relay.events.push(...chain(30, 700));
  await clock.tickAsync(MINUTE);
  expect([log.size, pool.onlineSince(), pool.hasFailed()]).toEqual([30, undefined, true]);
  relay.isDown = false;
  await clock.tickAsync(15_000);
  expect(log.size).toBe(700);
});

simulate("a dead socket that never closes is replaced", async (clock) => {
  const relay = createFakeRelay();
  const { log } = join(relay);
  await clock.tickAsync(1000);
  relay.sockets[0].isDead = true;
  relay.add(eventOf("friend", 0));
  await clock.tickAsync(37_000);
  expect([relay.dials.length, log.size]).toEqual([2, 1]);
});

simulate(
  "the heartbeat does not kill a quiet socket, a slow one, or one whose page slept",
  async (clock) => {
    const relay = createFakeRelay();
    const { pool } = join(relay);
    await clock.tickAsync(60 * MINUTE);
    relay.latency = 8000;
    await clock.tickAsync(10 * MINUTE);

    // On waking, the timer that waits for the answer fires before that answer is handled.
    const socket = relay.sockets[0];
    socket.isDead = true;
    await clock.tickAsync(8000);
    pool.check();
    clock.jump(5 * MINUTE);
    socket.isDead = false;
    for (let name = 1; name < 400; name++) socket.reply(["EOSE", String(name)]);
    await clock.tickAsync(MINUTE);
    expect([relay.dials.length, pool.onlineSince() > 0]).toEqual([1, true]);
  },
);

simulate(
  "where reads work and writes get no answer, the move is not called delivered",
  async (clock) => {
    const relay = Object.assign(createFakeRelay(), { refuse: () => null });
    const { move } = join(relay);
    await clock.tickAsync(1000);
    const kept = move(0);
    for (const event of chain(0, 30)) {
      relay.add(event);
      await clock.tickAsync(1000);
    }
    expect(kept.sharedAt).toBeUndefined();
    relay.refuse = () => undefined;
    await clock.tickAsync(25_000);
    expect(kept.sharedAt).toBeDefined();
    expect(new Set(relay.writes.map(({ event }) => JSON.stringify(event))).size).toBe(1);
  },
);

simulate("retries slow down to about ten seconds, and are never instant", async (clock) => {
  const gapsOf = (times) => times.slice(1).map((at, index) => at - times[index]);
  const down = Object.assign(createFakeRelay(), { isDown: true });
  const refusing = Object.assign(createFakeRelay(), { refuse: () => "rate-limited: slow down" });
  const dropping = createFakeRelay();
  dropping.answer = () => [["CLOSED", "1", "restricted: members only"]];
  const pools = [down, refusing, dropping].map((relay) => join(relay));
  pools[1].move(0);
  await clock.tickAsync(10 * MINUTE);

  for (const times of [down.dials, refusing.writes.map(({ at }) => at), dropping.dials]) {
    const gaps = gapsOf(times);
    expect(Math.min(...gaps)).toBeGreaterThan(350);
    expect(Math.min(...gaps.slice(5))).toBeGreaterThan(6000);
    expect(Math.max(...gaps)).toBeLessThan(16_000);
    expect(new Set(gaps.slice(5)).size, "they vary").toBeGreaterThan(10);
  }
  expect(pools.map(({ pool }) => pool.complaint())).toEqual([
    undefined,
    "rate-limited: slow down",
    "restricted: members only",
  ]);
});

simulate("one relay is enough, and each is refilled from the others", async (clock) => {
  const [full, empty, down] = [createFakeRelay(), createFakeRelay(), createFakeRelay()];
  full.events = chain(0, 120);
  down.isDown = true;
  const { move, pool } = join(down, empty, full);
  await clock.tickAsync(1000);
  const kept = move(0);
  await clock.tickAsync(100);
  expect([kept.sharedAt > 0, pool.hasFailed(), empty.events.length]).toEqual([true, false, 1]);
  await clock.tickAsync(10_000);
  expect(empty.events.length).toBe(121);
  expect(full.writes.length, "it is sent only what it lacks").toBe(1);
});

simulate("an old event that a relay will not take does not hold up a new move", async (clock) => {
  const [full, picky] = [createFakeRelay(), createFakeRelay()];
  full.events = chain(0, 3);
  picky.refuse = ({ pubkey }) => (pubkey === "friend" ? "invalid: too old" : undefined);
  const { move } = join(full, picky);
  await clock.tickAsync(10 * MINUTE);
  move(0);
  await clock.tickAsync(100);
  expect(picky.writes.map(({ event }) => event.pubkey)).toEqual([
    "friend",
    "friend",
    "friend",
    "own",
  ]);
});

simulate("a closed room dials no more", async (clock) => {
  const relay = createFakeRelay();
  const { pool } = join(relay);
  await clock.tickAsync(1000);
  pool.close();
  await clock.tickAsync(10 * MINUTE);
  expect([relay.dials.length, relay.sockets.length]).toEqual([1, 0]);
});

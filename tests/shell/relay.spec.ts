// `isomines relay`, `relay-check` and `install --relay`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import WebSocket from "ws";
import { DIST, LIB } from "../../web/build/paths.ts";
import { listFiles } from "../../web/installer/files.ts";
import { KIND, keyOf, newSecret, pageTag, signEvent } from "../../web/relay/events.ts";
import { isomines } from "../support/builds.ts";
import { test as base, expect } from "../support/fixtures.ts";
import { connectTo, fetchEvents, startRelay } from "../support/relays.ts";
import { enter } from "../support/rooms.ts";

const secret = newSecret();
const signer = { secret, key: keyOf(secret) };
const idsAt = async (url, filter = { kinds: [KIND] }) => {
  const connection = await connectTo(url);
  const events = await fetchEvents(connection, filter);
  connection.close();
  return events.map(({ id }) => id).sort();
};

const test = base.extend({
  relay: async ({ browserName: _ }, use) => {
    const relay = await startRelay();
    await use(relay);
    await relay.close();
  },
});

test("every acknowledged event outlives kill -9, and a line that was cut short", async ({
  relay,
}) => {
  const connection = await connectTo(relay.url);
  const acknowledged = [];
  const events = [...Array(80).keys()].map((counter) =>
    signEvent(signer, String(counter), counter),
  );
  const publishing = events.map(async (event) => {
    await connection.publish(event);
    if (acknowledged.push(event.id) === 40) await relay.kill();
  });
  await Promise.allSettled(publishing);
  await relay.kill();
  appendFileSync(join(relay.folder, "events.jsonl"), '{"id":"cut sh');
  await relay.start();
  expect(await idsAt(relay.url)).toEqual(expect.arrayContaining(acknowledged));

  const later = signEvent(signer, "later", 80);
  await (await connectTo(relay.url)).publish(later);
  await relay.kill();
  await relay.start();
  expect(await idsAt(relay.url)).toContain(later.id);
});

test("it honours expiry, in its answers and on its disk", async ({ relay }) => {
  const connection = await connectTo(relay.url);
  const [past, brief, lasting] = [-5, 8, 600].map((life) => signEvent(signer, "a", 0, life));
  expect(await connection.publish(past)).toEqual({
    isTaken: false,
    reason: "invalid: the event has expired",
  });
  for (const event of [brief, lasting])
    expect((await connection.publish(event)).isTaken).toBe(true);
  await expect.poll(() => idsAt(relay.url)).toEqual([lasting.id]);
  await relay.kill();
  await relay.start();
  expect(relay.events()).toEqual([lasting]);
});

test("a live subscription gets only the tag that it asked for", async ({ relay }) => {
  const connection = await connectTo(relay.url);
  const heard = [];
  await connection.subscribe([{ "#b": [pageTag(signer.key, 1)] }], ({ content }) =>
    heard.push(content),
  );
  await connection.publish(signEvent(signer, "first page", 0));
  await connection.publish(signEvent(signer, "second page", 50));
  await expect.poll(() => heard).toEqual(["second page"]);
  connection.close();
});

test("it states its limits, holds to them, and answers all that it refuses", async ({ relay }) => {
  const response = await fetch(relay.url.replace("ws", "http"), {
    headers: { accept: "application/nostr+json" },
  });
  const { limitation, supported_nips } = await response.json();
  expect([supported_nips, response.headers.get("access-control-allow-origin")]).toEqual([
    [1, 11, 40],
    "*",
  ]);

  const socket = new WebSocket(relay.url);
  await once(socket, "open");
  async function ask(message) {
    socket.send(typeof message === "string" ? message : JSON.stringify(message));
    return JSON.parse((await once(socket, "message"))[0]);
  }
  const long = signEvent(signer, "a".repeat(limitation.max_content_length + 1), 0);
  const forged = { ...signEvent(signer, "a", 0), sig: long.sig };
  for (const event of [long, forged]) {
    expect(await ask(["EVENT", event])).toEqual([
      "OK",
      event.id,
      false,
      expect.stringMatching(/^invalid/),
    ]);
  }
  for (const junk of ["{", "null", "[]", '["EVENT"]']) expect((await ask(junk))[0]).toBe("NOTICE");
  expect((await ask(["REQ", "many", ...Array(limitation.max_filters + 1).fill({})]))[0]).toBe(
    "CLOSED",
  );
  for (let count = 0; count < limitation.max_subscriptions; count++) {
    expect((await ask(["REQ", String(count), {}]))[0]).toBe("EOSE");
  }
  expect((await ask(["REQ", "one more", {}]))[0]).toBe("CLOSED");
  socket.send("a".repeat(limitation.max_message_length + 1));
  await once(socket, "close");
  expect(await idsAt(relay.url)).toEqual([]);
});

test("with two relays on one folder, the first acknowledges nothing more", async ({ relay }) => {
  const connection = await connectTo(relay.url);
  const publish = async (counter) =>
    connection.publish(signEvent(signer, String(counter), counter));
  const again = isomines(["relay", "--port", new URL(relay.url).port, "--data", relay.folder]);
  expect([again.status, (await publish(0)).isTaken]).toEqual([1, true]);

  const second = spawn(process.execPath, [
    join(LIB, "cli.js"),
    "relay",
    "--port",
    "0",
    "--data",
    relay.folder,
  ]);
  await once(second.stdout, "data");
  const receipt = await publish(1);
  second.kill();
  expect([receipt.isTaken, relay.events().length]).toEqual([false, 1]);
});

test("it will not start on a store that it cannot read", async ({ relay }) => {
  const start = () => isomines(["relay", "--port", "0", "--data", relay.folder]);
  await relay.kill();
  const path = join(relay.folder, "events.jsonl");
  for (const [text, cause] of [
    ['{"isominesRelay":1}\nnot an event\n', "damaged at line 2"],
    ['{"isominesRelay":2}\n', "newer"],
  ]) {
    writeFileSync(path, text);
    expect(start()).toMatchObject({ status: 1, output: expect.stringContaining(cause) });
    expect(readFileSync(path, "utf8")).toBe(text);
  }
});

test("relay-check tells the pace that a relay allows, or why it will not do", async () => {
  for (const [kind, limits, verdict] of [
    ["embedded", {}, "any game, at any pace"],
    ["rust-nostr", { eventsAMinute: 60 }, "chess with clocks"],
    ["rust-nostr", { eventsAMinute: 6 }, "slow games only"],
    ["rust-nostr", { mostResults: 10 }, "slow: gives back 10 of a page of 50"],
  ]) {
    const relay = await startRelay(kind, limits);
    const result = isomines(["relay-check", relay.url]);
    await relay.close();
    expect(result).toMatchObject({ status: 0, output: expect.stringContaining(verdict) });
    expect(isomines(["relay-check", relay.url])).toMatchObject({
      status: 1,
      output: expect.stringContaining("will not do"),
    });
  }
});

test("install names relays, remembers them, and refuses a bad one", async ({ folder }) => {
  const install = (...flags) => isomines(["install", folder, "--generator", "html", ...flags]);
  const named = (slug) =>
    /name="isomines-relays" content="(.*)"/.exec(
      readFileSync(join(folder, "game-assets", slug, "index.html"), "utf8"),
    )?.[1];
  for (const bad of [
    "relay.example",
    "https://relay.example",
    "ws://relay.example",
    "ws://127.0.0.1.example",
    "wss://a:b@relay.example",
    "wss://one.example/,wss://two.example/",
  ]) {
    expect(install("--relay", bad)).toMatchObject({
      status: 1,
      output: expect.stringContaining(`"${bad}"`),
    });
  }
  expect(listFiles(folder)).toEqual([]);

  const { output } = install(
    "--relay",
    " WSS://Relay.example ",
    "--relay",
    "ws://localhost:7447/?a&b='\"$&",
  );
  const both = "wss://relay.example/ ws://localhost:7447/?a&amp;b=%27%22$&amp;";
  expect(output).toContain("connect-src: wss://relay.example ws://localhost:7447");
  expect(install().output).toContain("Nothing to change.");
  rmSync(join(folder, ".isomines.json"));
  install("--game", "all");
  expect([named("isometric-minesweeper"), named("chess")]).toEqual([both, both]);
  expect(isomines(["verify", folder]).status).toBe(0);
  install("--relay", "none");
  expect([named("isometric-minesweeper"), named("chess")]).toEqual([undefined, undefined]);
});

test("dist/ names no relay, and serve brings one for two windows of one browser", async ({
  context,
  page,
}) => {
  const pages = listFiles(DIST).filter((path) => /\.(html|json)$/.test(path));
  expect(pages.filter((path) => /wss?:\/\//.test(readFileSync(join(DIST, path), "utf8")))).toEqual(
    [],
  );

  const server = spawn(process.execPath, [join(LIB, "cli.js"), "serve", "--port", "0"]);
  try {
    const [site] = /http:\/\/[\d.:]+\//.exec((await once(server.stdout, "data"))[0]);
    const host = await enter(page, `${site}play/chess/`);
    const { invite } = await host.call("invite");
    const second = await enter(await context.newPage(), invite);
    await second.choose("Join as another player");
    await second.page.waitForURL(/player=2/);
    const guest = await enter(second.page, second.page.url());
    await guest.joinAs("Bob");
    await expect(host.lobby).toBeHidden();
    await host.clicks("e2 e4");
    await expect(guest.caption).toHaveText("Your move.");
  } finally {
    server.kill();
  }
});

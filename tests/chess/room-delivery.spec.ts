// No move is lost, and no false one believed, whatever a relay or a player does.

import { createCipher, hashOf, keyOf, newSecret, signEvent } from "../../web/relay/events.ts";
import { readLink } from "../../web/shell/room/link.ts";
import { createFakeRelay, routeTo } from "../support/fake-relay.ts";
import { fixtureJson } from "../support/files.ts";
import { expect } from "../support/fixtures.ts";
import { enter, installWith, seatTwo, sees, test } from "../support/rooms.ts";
import { startSite } from "../support/server.ts";

const WEEK = 7 * 86_400_000;

for (const kind of ["embedded", "rust-nostr"]) {
  test(`a move outlives kill -9 of the ${kind} relay, and a closed tab`, async ({ world }) => {
    const place = await world(kind);
    const { ann, bob, invite, watch } = await seatTwo(place);
    await ann.type("e4");
    await sees([bob], "e4");
    await expect(bob.delivery).toHaveText("Room: Connected · delivered");

    await place.relay.kill();
    await expect(ann.delivery).toHaveText("Room: Offline");
    expect(await ann.call("room")).toEqual({ role: "player", connected: false });
    await bob.call("play", "e5");
    await expect(bob.delivery).toHaveText("Room: Offline · not delivered");
    const profile = bob.page.context();
    await bob.page.close();
    const back = await enter(await profile.newPage(), invite);
    expect(await back.moves(), "with no relay to ask").toBe("e4 e5");
    await expect(back.delivery).toHaveText("Room: Offline · not delivered");

    await place.relay.start();
    await sees([ann, await place.person(watch)], "e4 e5");
    await expect(back.delivery).toHaveText("Room: Connected · delivered");
  });
}

test("at six events a minute, moves are late and said to be, but none is lost", async ({
  world,
}) => {
  const { ann, bob } = await seatTwo(await world(["rust-nostr", { eventsAMinute: 6 }]));
  const moves = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3".split(" ");
  // Either may meet the limit first, and the other's allowance grows during that wait.
  const said = new Set();
  for (const { page, delivery } of [ann, bob]) {
    await page.exposeFunction("noteSaid", (text) => said.add(text));
    await delivery.evaluate((status) => {
      const observer = new MutationObserver(() => window.noteSaid(status.textContent));
      observer.observe(status, { subtree: true, childList: true });
    });
  }
  for (const [ply, move] of moves.entries()) {
    await [ann, bob][ply % 2].type(move);
    await sees([ann, bob], moves.slice(0, ply + 1).join(" "));
  }
  expect([...said]).toContain("Room: Not delivered yet");
});

test("one of two relays is enough, and one that lost everything is refilled", async ({ world }) => {
  const place = await world("embedded", "rust-nostr");
  const [first, second] = place.relays;
  const { ann, bob, watch } = await seatTwo(place);
  await first.kill();
  await ann.type("d4");
  await sees([bob], "d4");
  await expect(ann.delivery).toHaveText("Room: Connected · delivered");

  await second.kill();
  first.forget();
  await first.start();
  await bob.type("d5");
  await sees([ann], "d4 d5");
  await sees([await place.person(watch)], "d4 d5");
});

test("a week later, with the host away throughout, on a relay that caps every answer", async ({
  world,
}) => {
  const { person } = await world(["rust-nostr", { mostResults: 1 }]);
  const host = await person("play/chess/?side=black");
  const { invite } = await host.call("invite");
  await host.page.goto("about:blank");
  const guest = await person(invite);
  await guest.joinAs("Bob");
  await expect(guest.lobby).toBeHidden();
  await guest.type("c4");
  await expect(guest.delivery).toContainText("delivered");
  await guest.page.close();

  await host.page.clock.install({ time: Date.now() + WEEK });
  const back = await enter(host.page, invite);
  await sees([back], "c4");
  await expect(back.page).toHaveTitle(/Your turn/);
});

/** A site whose relay checks nothing. */
async function laxWorld({ browser, folder }, relay = createFakeRelay(1)) {
  const site = await startSite(installWith(folder, ["ws://127.0.0.1:9/"]));
  const contexts = [];
  async function profile() {
    contexts.push(await browser.newContext());
    await routeTo(contexts.at(-1), relay);
    return contexts.at(-1);
  }
  const person = async (url) =>
    enter(await (await profile()).newPage(), new URL(url, site.url).href);
  const close = () => Promise.all([site.close(), ...contexts.map((context) => context.close())]);
  return { site, relay, profile, person, close };
}

test("forged, malformed, oversized and flooding events change nothing", async ({
  browser,
  folder,
}) => {
  const place = await laxWorld({ browser, folder });
  const { relay } = place;
  const { ann, bob, watch } = await seatTwo(place);
  await expect(ann.delivery).toContainText("delivered");
  const link = readLink(watch.split("#room=")[1]);
  const cipher = await createCipher(link.readKey);
  const secret = await bob.page.evaluate(
    () =>
      JSON.parse(Object.entries(localStorage).find(([key]) => key.includes(":room:"))[1]).secret,
  );
  const guest = { secret, key: keyOf(secret) };
  const lastOf = (key) => relay.events.findLast(({ pubkey }) => pubkey === key);
  const placeOf = async (event) =>
    (await cipher.decrypt(event)).split(/\s/).slice(1, 3).map(Number);

  // The guest makes up the host's move, and then vouches for it from its own chain.
  const [hostLast, guestLast] = [lastOf(link.host), lastOf(guest.key)];
  const [[hostCount, hostDepth], [guestCount, guestDepth]] = [
    await placeOf(hostLast),
    await placeOf(guestLast),
  ];
  const entry = `1 ${hostCount + 1} ${hostDepth + 1} ${hostLast.id}\nplay 1 0 1 move 0 f2f3 0`;
  const forged = signEvent(
    { secret, key: link.host },
    await cipher.encrypt(entry, link.host),
    hostCount + 1,
  );
  const citing = `1 ${guestCount + 1} ${Math.max(hostDepth + 1, guestDepth) + 1} ${guestLast.id} ${forged.id}\nname Forger`;
  const stranger = newSecret();
  const copies = [...Array(500).keys()].map((seconds) => {
    const copy = { ...hostLast, created_at: seconds };
    return { ...copy, id: hashOf(copy) };
  });
  const events = [
    signEvent(guest, await cipher.encrypt(citing, guest.key), guestCount + 1),
    forged,
    signEvent(guest, await cipher.encrypt("x".repeat(5000), guest.key), 0),
    signEvent(guest, await cipher.encrypt("1 not numbers", guest.key), 0),
    signEvent(guest, "not base64 at all", 0),
    { ...hostLast, id: "f".repeat(64) },
    { ...hostLast, id: "e".repeat(64), content: 7, sig: null },
    ...copies,
  ];
  await bob.page.close();
  for (const event of events) relay.add(event);
  const unasked = signEvent(
    { secret: stranger, key: keyOf(stranger) },
    await cipher.encrypt(entry, keyOf(stranger)),
    0,
  );
  for (const socket of relay.sockets) {
    const [name] = socket.subscriptions.keys();
    for (const junk of [null, 7, [], unasked]) socket.reply(["EVENT", name, junk]);
    socket.onmessage({ data: "{" });
  }

  await ann.type("e4");
  const late = await place.person(watch);
  await sees([ann, late], "e4");
  await expect(late.card("Black")).toContainText("Bob");
  await expect(ann.delivery).toHaveText("Room: Connected · delivered");
  await place.close();
});

test("a frozen room opens from its relay's events, and from a browser's storage", async ({
  browser,
  folder,
}) => {
  const { watch, invite, events, storage } = fixtureJson("room-chess.json");
  const place = await laxWorld({ browser, folder }, Object.assign(createFakeRelay(1), { events }));
  const spectator = await place.person(`play/chess/${watch}`);
  await sees([spectator], "e4 e5");

  const guest = await place.profile();
  await guest.addInitScript(
    (items) => Object.assign(localStorage, { ...items, ...localStorage }),
    storage,
  );
  const bob = await enter(await guest.newPage(), `${place.site.url}play/chess/${invite}`);
  await expect(bob.caption).toHaveText("You have offered a draw.");
  await expect(spectator.caption).toHaveText("Bob offers a draw.");
  await place.close();
});

test("an event that its player signed twice does not hide the one that was built on", async ({
  browser,
  folder,
}) => {
  const { watch, events, storage } = fixtureJson("room-chess.json");
  const { secret } = JSON.parse(Object.entries(storage).find(([key]) => key.includes(":room:"))[1]);
  const key = keyOf(secret);
  const twin = signEvent({ secret, key }, events.find(({ pubkey }) => pubkey === key).content, 0);
  // A relay sends the newest first.
  const relay = Object.assign(createFakeRelay(1), { events: [...events, twin] });
  const place = await laxWorld({ browser, folder }, relay);
  await sees([await place.person(`play/chess/${watch}`)], "e4 e5");
  await place.close();
});

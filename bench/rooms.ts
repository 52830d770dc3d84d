// Rooms, beside the relay with no game on it.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, Page } from "@playwright/test";
import { Chess } from "chess.js";
import { mines, tilesOf } from "../tests/support/player.ts";
import { connectTo, startRelay } from "../tests/support/relays.ts";
import { enter, installWith } from "../tests/support/rooms.ts";
import { PLAY, startSite } from "../tests/support/server.ts";
import {
  createCipher,
  KIND,
  keyOf,
  newSecret,
  pageTag,
  randomHex,
  signEvent,
} from "../web/relay/events.ts";
import { median } from "./probe.ts";
import { heading, row } from "./table.ts";

const KINDS = ["embedded", "rust-nostr"];
const SPECTATORS = 50;
const TYPICAL_PLIES = 80;
const TWO_FRAMES_MILLIS = 2000 / 60;
const ROUNDS = 7;
/** One clock for all pages. */
const NOW = "performance.timeOrigin + performance.now()";

type Relay = Awaited<ReturnType<typeof startRelay>>;
type Person = Awaited<ReturnType<typeof enter>>;

interface World {
  relay: Relay;
  /** In a profile of their own. */
  person(address: string, prepare?: (page: Page) => Promise<unknown>): Promise<Person>;
}

async function withWorld(
  browser: Browser,
  kind: string,
  use: (world: World) => Promise<void>,
): Promise<void> {
  const relay = await startRelay(kind, { eventsAMinute: 1_000_000, mostResults: 5000 });
  const folder = mkdtempSync(join(tmpdir(), "isomines-bench-"));
  const site = await startSite(installWith(folder, [relay.url]));
  const person: World["person"] = async (address, prepare) => {
    const page = await browser.newPage({ reducedMotion: "reduce" });
    await prepare?.(page);
    return enter(page, new URL(address, site.url).href);
  };
  try {
    await use({ relay, person });
  } finally {
    for (const context of browser.contexts()) await context.close();
    site.close();
    await relay.close();
    rmSync(folder, { recursive: true });
  }
}

function newSigner(): { secret: string; key: string } {
  const secret = newSecret();
  return { secret, key: keyOf(secret) };
}

/** Quiet moves, with a pawn's now and then, so that no rule ends the game. */
function longGame(plies: number): { lan: string; san: string }[] {
  const game = new Chess();
  let seed = 1;
  return Array.from({ length: plies }, (_, ply) => {
    const quiet = game.moves().filter((san) => !/[x+#]/.test(san));
    const wantsPawn = ply < 4 || Number(game.fen().split(" ")[4]) > 100;
    const preferred = quiet.filter((san) => /^[a-h]/.test(san) === wantsPawn);
    const choices = [preferred, quiet, game.moves()].find(({ length }) => length > 0) ?? [];
    seed = (seed * 48_271) % 2_147_483_647;
    return game.move(choices[seed % choices.length] ?? "");
  });
}

function printCost(what: string, { events }: Relay): void {
  const bytes = events().reduce(
    (sum: number, event: object) => sum + JSON.stringify(event).length,
    0,
  );
  console.log(
    `${what} costs a relay ${events().length} events and ${Math.round(bytes / 1000)} kB.`,
  );
}

/** Moves and bare events take turns, between the same two pages and past the same spectators. */
async function timeMoves({ relay, person }: World, kind: string): Promise<void> {
  const ann = await person("play/chess/");
  const bob = await person((await ann.call("invite")).invite);
  await bob.call("join", "Bob");
  const players = [ann, bob];
  const bare = newSigner();
  for (let count = 0; count < SPECTATORS; count++) {
    await (await connectTo(relay.url)).subscribe([{ kinds: [KIND], limit: 1 }], () => {});
  }
  for (const { frame } of players) {
    await frame.evaluate(`new Promise((resolve) => {
      window.socket = new WebSocket(${JSON.stringify(relay.url)});
      socket.onopen = () => socket.send(JSON.stringify(["REQ", "bare", { authors: ["${bare.key}"] }]));
      socket.onmessage = ({ data }) => {
        if (JSON.parse(data)[0] === "EVENT") window.heardAt = ${NOW};
        resolve();
      };
      new MutationObserver(() => {
        if (document.querySelector("#caption p").textContent === "Your move.") window.shownAt ??= ${NOW};
      }).observe(document.querySelector("#caption"), { subtree: true, childList: true });
    })`);
  }

  const [moves, trips]: [number[], number[]] = [[], []];
  for (const [ply, { san }] of longGame(TYPICAL_PLIES / 2).entries()) {
    const [from, to] = ply % 2 === 0 ? [ann, bob] : [bob, ann];
    const message = JSON.stringify(["EVENT", signEvent(bare, randomHex(180), 0)]);
    await to.frame.evaluate("window.shownAt = undefined");
    await from.page.waitForTimeout(400);
    const sentAt = await from.frame.evaluate(
      `((at) => (socket.send(${JSON.stringify(message)}), at))(${NOW})`,
    );
    await from.page.waitForTimeout(400);
    const movedAt = await from.frame.evaluate(`((at) => (isomines.play("${san}"), at))(${NOW})`);
    await from.page.waitForTimeout(400);
    trips.push((await to.frame.evaluate("heardAt")) - sentAt);
    moves.push((await to.frame.evaluate("shownAt")) - movedAt);
  }
  const target = `at most ${(median(trips) + TWO_FRAMES_MILLIS).toFixed(1)} ms`;
  row(`${SPECTATORS} spectators, ${kind}`, median(moves), median(trips), "ms", target);
}

/** By docs/room-protocol.md, with an event for each move. Returns its watch link and its keys. */
async function writeRoom(
  relay: Relay,
  plies: number,
): Promise<{ link: string; authors: string[] }> {
  const [host, guest] = [newSigner(), newSigner()];
  const readKey = randomHex(16);
  const [cipher, connection] = [await createCipher(readKey), await connectTo(relay.url)];
  const position = new Chess().fen();
  const opening = `open ${newSigner().key} chess 1 2 2 1 0 White 0 0 ${position}\nadmit ${guest.key}\nstart 1 0 - 1 -\n`;
  const ids: string[] = [];
  for (const [ply, { lan }] of longGame(plies).entries()) {
    const [signer, counter] = [ply % 2 === 0 ? host : guest, Math.floor(ply / 2)];
    const heading = [1, counter, ply, ...ids.slice(-2)].join(" ");
    const text = `${heading}\n${ply === 0 ? opening : ""}play 1 0 1 move ${ply} ${lan} 0`;
    const event = signEvent(signer, await cipher.encrypt(text, signer.key), counter);
    await connection.publish(event);
    ids.push(event.id);
  }
  connection.close();
  return { link: `play/chess/#room=1.${host.key}.${readKey}`, authors: [host.key, guest.key] };
}

const TIME_JOINING = `{
  const Socket = WebSocket;
  window.WebSocket = class extends Socket {
    constructor(url) {
      super(url);
      window.dialledAt ??= performance.now();
    }
  };
  window.joined = new Promise((resolve) => new MutationObserver(() => {
    if (document.querySelector(".room-status")?.textContent.includes("Watching")) resolve(performance.now() - dialledAt);
  }).observe(document, { subtree: true, childList: true }));
}`;

/** From dialling until the whole game shows, and until a bare request has had every event. */
async function timeJoining({ relay, person }: World, plies: number): Promise<[number, number]> {
  const { link, authors } = await writeRoom(relay, plies);
  // All at once, and each for 500 events, which is the most that rust-nostr gives.
  const requests = Array.from({ length: plies / 500 }, (_, index) => {
    const pages = [0, 1, 2, 3, 4].map((page) => 5 * index + page);
    const tags = authors.flatMap((author) => pages.map((page) => pageTag(author, page)));
    return ["REQ", String(index), { authors, "#b": tags, limit: 500 }];
  });
  const [joins, downloads]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const spectator = await person(link, (page) => page.addInitScript(TIME_JOINING));
    joins.push(await spectator.frame.evaluate("joined"));
    const shown = (await spectator.state()).moves.length;
    await spectator.page.waitForTimeout(500);
    const [millis, count] = await spectator.frame.evaluate(`new Promise((resolve) => {
      const [start, events, socket] = [performance.now(), [], new WebSocket(${JSON.stringify(relay.url)})];
      const requests = ${JSON.stringify(requests)};
      socket.onopen = () => requests.forEach((request) => socket.send(JSON.stringify(request)));
      socket.onmessage = ({ data }) => {
        const [type, , event] = JSON.parse(data);
        if (type === "EVENT") events.push(event);
        else if (requests.pop() && requests.length === 0) resolve([performance.now() - start, events.length]);
      };
    })`);
    if (shown !== plies || count !== plies)
      throw new Error(`${shown} and ${count} of ${plies} came`);
    downloads.push(millis);
    await spectator.page.context().close();
  }
  return [median(joins), median(downloads)];
}

async function chessCost({ relay, person }: World): Promise<void> {
  const ann = await person("play/chess/?clock=5%2B3");
  const bob = await person((await ann.call("invite")).invite);
  await bob.call("join", "Bob");
  for (const [ply, { san }] of longGame(TYPICAL_PLIES).entries()) {
    await ann.page.waitForTimeout(600);
    await (ply % 2 === 0 ? ann : bob).call("play", san);
  }
  await ann.page.waitForTimeout(1500);
  printCost(`Chess of ${TYPICAL_PLIES / 2} moves a side`, relay);
}

/** Each of two players digs once a second. */
async function minesCost({ relay, person }: World): Promise<void> {
  const ann = await person(`${PLAY}?level=intermediate`);
  const bob = await person((await ann.call("invite")).invite);
  await bob.call("join", "Bob");
  await ann.choose("Start");
  await ann.lobby.waitFor({ state: "hidden" });
  await ann.click([8, 8]);
  for (let turn = 1; (await ann.status()) === "playing"; turn++) {
    await ann.page.waitForTimeout(500);
    const player = turn % 2 === 0 ? ann : bob;
    const rows = await player.rows();
    if ((await player.status()) !== "playing") continue;
    const { odds } = JSON.parse(mines("odds - --json", ["mines: 40", ...rows].join("\n")));
    await player.click(tilesOf(rows, /\./).find(([x, y]: [number, number]) => odds[y][x] === 0));
  }
  await ann.page.waitForTimeout(1500);
  printCost("An intermediate board for two", relay);
}

export async function latency(browser: Browser): Promise<void> {
  heading("From one page to the other", "a move", "bare event");
  for (const kind of KINDS) await withWorld(browser, kind, (world) => timeMoves(world, kind));
}

export async function joining(browser: Browser): Promise<void> {
  heading("Joining a room", "shown", "downloaded");
  for (const kind of KINDS) {
    await withWorld(browser, kind, async (world) => {
      for (const plies of [500, 1000, 2000]) {
        const [joined, downloaded] = await timeJoining(world, plies);
        row(
          `${plies} moves, ${kind}`,
          joined,
          downloaded,
          "ms",
          plies === 2000 ? "at most 3×" : "",
        );
      }
    });
  }
}

export async function costs(browser: Browser): Promise<void> {
  console.log();
  await withWorld(browser, "embedded", chessCost);
  await withWorld(browser, "embedded", minesCost);
}

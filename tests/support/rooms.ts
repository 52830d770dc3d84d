// Sites that name relays, and people with browser profiles of their own.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { LIB } from "../../web/build/paths.ts";
import { generatorNamed } from "../../web/installer/generators.ts";
import { install } from "../../web/installer/install.ts";
import { ROOT_LAYOUT } from "../../web/installer/sites/layout.ts";
import { packagedGames } from "../../web/installer/targets.ts";
import { ChessPlayer } from "./chess.ts";
import { test as base } from "./fixtures.ts";
import { Player } from "./player.ts";
import { startRelay } from "./relays.ts";
import { startSite } from "./server.ts";
import { TownPlayer } from "./town.ts";

export function installWith(site, relays) {
  const targets = packagedGames(LIB).map((info) => ({ info, slug: info.slug }));
  const generator = generatorNamed("html");
  install({ from: LIB, site, generator, layout: ROOT_LAYOUT, targets, relays });
  return site;
}

/** Opens a play page, or a link to one. */
export async function enter(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
  return playerIn(page);
}

export async function playerIn(page) {
  const [, slug] = /\/play\/([^/]+)/.exec(page.url()) ?? [];
  const Kind = { chess: ChessPlayer, town: TownPlayer }[slug] ?? Player;
  const player = await Kind.of(page, page.locator("iframe"));
  return Object.assign(player, {
    call: (method, argument) =>
      player.frame.evaluate(([name, value]) => window.isomines[name](value), [method, argument]),
    lobby: player.frame.locator("#lobby"),
    delivery: player.frame.locator(".room-status"),
    link: (label) => player.frame.getByRole("textbox", { name: label }).inputValue(),
    async joinAs(name) {
      await expect(player.button("Join")).toBeVisible();
      await player.frame.getByLabel("Your name").fill(name);
      await player.press("Enter");
      await expect(player.button("Join")).toBeHidden();
    },
    async reopen() {
      await page.reload();
      return playerIn(page);
    },
  });
}

/** A game of chess that has begun. Ann is the host, and has White. */
export async function seatTwo({ site, profile, person }, query = "", { hasClock } = {}) {
  const page = await (await profile()).newPage();
  if (hasClock) await page.clock.install();
  const ann = await enter(page, `${site.url}play/chess/${query}`);
  const urls = await ann.call("invite");
  const bob = await person(urls.invite);
  await bob.call("join", "Bob");
  await expect(ann.lobby).toBeHidden();
  return { ann, bob, ...urls };
}

export async function sees(players, moves) {
  for (const player of players)
    await expect.poll(() => player.moves(), { timeout: 45_000 }).toBe(moves);
}

/** In Japanese, which has the longest words. */
export async function expectLightRoom({ site, profile }, address) {
  const page = await (await profile({ locale: "ja" })).newPage();
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket));
  const player = await enter(page, site.url + address);
  const before = site.requests.splice(0);
  expect([before.filter((path) => path.includes("room")), sockets]).toEqual([[], []]);
  await player.call("invite");
  const sizes = site.requests.map((path) => gzipSync(readFileSync(join(site.root, path))).length);
  expect([sizes.length, sockets.length]).toEqual([3, 1]);
  expect(sizes.reduce((sum, bytes) => sum + bytes)).toBeLessThanOrEqual(40_000);
}

export const test = base.extend({
  /** `await world(...)` starts the relays, each a kind or a kind with limits, and their site. */
  world: async ({ browser, folder, contextOptions, errors }, use) => {
    const closers = [];
    const strangers = [];
    await use(async (...kinds) => {
      const relays = await Promise.all(kinds.map((kind) => startRelay(...[kind].flat())));
      const site = await startSite(
        installWith(
          folder,
          relays.map(({ url }) => url),
        ),
      );
      closers.push(site.close, ...relays.map(({ close }) => close));

      async function profile(options = {}) {
        const context = await browser.newContext({ ...contextOptions, ...options });
        closers.unshift(() => context.close());
        const note = (url) =>
          /^(\w+:\/\/127\.0\.0\.1:|data:|blob:)/.test(url) || strangers.push(url);
        context.on("weberror", (error) => errors.push(String(error.error())));
        context.on("request", (request) => note(request.url()));
        context.on("page", (page) => page.on("websocket", (socket) => note(socket.url())));
        return context;
      }
      const person = async (url, options) =>
        enter(await (await profile(options)).newPage(), new URL(url, site.url).href);
      return { relays, relay: relays[0], site, profile, person };
    });
    for (const close of closers) await close();
    expect(strangers).toEqual([]);
  },
});

// Which games `install` puts where.

import { existsSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { DEFAULT_GAME, GAMES, gamesNamed } from "../games/index.ts";
import type { GameInfo } from "../shell/game-info.ts";
import { SLUG } from "../shell/urls.ts";
import { gameIdIn, OWN_GAME } from "./manifest.ts";
import { readReceipt } from "./receipt.ts";

export interface Target {
  info: GameInfo;
  slug: string;
}

export function checkSlug(slug: string): string {
  if (!SLUG.test(slug)) {
    throw new Error(`the slug "${slug}" may hold only a-z, 0-9 and -`);
  }
  return slug;
}

export function gameFolder(staticFolder: string, slug: string): string {
  return posix.join(staticFolder, "game-assets", slug);
}

/** The games that were built into the package at `from`. */
export function packagedGames(from: string): GameInfo[] {
  return GAMES.filter(({ id }) => existsSync(join(from, "games", id)));
}

/**
 * The id of our game under each slug of a site. A folder that the receipt does not know, such as
 * a backup copy, is no installation, unless the receipt itself is lost.
 */
export function installedGames(site: string, staticFolder: string): Map<string, string> {
  const claimed = Object.keys(readReceipt(site).files);
  const installed = new Map<string, string>();
  const parent = join(site, staticFolder, "game-assets");
  for (const slug of existsSync(parent) ? readdirSync(parent).sort() : []) {
    const folder = gameFolder(staticFolder, slug);
    const isOurs = claimed.length === 0 || claimed.includes(`${folder}/manifest.json`);
    const id = SLUG.test(slug) && isOurs ? gameIdIn(join(site, folder)) : undefined;
    if (id !== undefined && id !== OWN_GAME) installed.set(slug, id);
  }
  return installed;
}

/** The slug under which a fenced board finds a game: its usual one, if the site has that. Undefined if the site does not have the game. */
export function slugOf(installed: Map<string, string>, { id, slug }: GameInfo): string | undefined {
  if (installed.get(slug) === id) return slug;
  return [...installed.keys()].sort().find((other) => installed.get(other) === id);
}

/**
 * A game is upgraded under each slug that it has, or else installed under its own. With no game
 * named, that goes for those that are installed, or else for the minesweeper.
 */
export function chooseTargets(
  flags: { game?: string[]; slug?: string },
  packaged: GameInfo[],
  site: string,
  staticFolder: string,
): Target[] {
  if (flags.slug !== undefined) {
    const slug = checkSlug(flags.slug);
    const occupant = gameIdIn(join(site, gameFolder(staticFolder, slug)));
    const usual = occupant === undefined || occupant === OWN_GAME ? DEFAULT_GAME.id : occupant;
    const games = gamesNamed(flags.game ?? [usual], packaged);
    if (games.length > 1) throw new Error("--slug is for one game, so give one --game with it");
    return games.map((info) => ({ info, slug }));
  }
  const installed = installedGames(site, staticFolder);
  const installedIds = [...installed.values()];
  const upgradable = installedIds.filter((id) => packaged.some((info) => info.id === id));
  const ids = flags.game ?? (installed.size === 0 ? [DEFAULT_GAME.id] : upgradable);
  return gamesNamed(ids, packaged).flatMap((info) => {
    const slugs = [...installed.keys()].filter((slug) => installed.get(slug) === info.id);
    if (slugs.length === 0) return [{ info, slug: info.slug }];
    return slugs.map((slug) => ({ info, slug }));
  });
}

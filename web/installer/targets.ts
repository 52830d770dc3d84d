// Which games `install` puts where.

import { existsSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { DEFAULT_GAME, GAMES, gamesNamed } from "../games/index.ts";
import type { GameInfo } from "../shell/game-info.ts";
import { gameIdIn } from "./manifest.ts";

export interface Target {
  info: GameInfo;
  slug: string;
}

export function checkSlug(slug: string): string {
  if (!/^[a-z0-9-]+$/.test(slug)) {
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

/** The id of the game under each slug of a site. */
export function installedGames(site: string, staticFolder: string): Map<string, string> {
  const installed = new Map<string, string>();
  const parent = join(site, staticFolder, "game-assets");
  for (const slug of existsSync(parent) ? readdirSync(parent).sort() : []) {
    const id = gameIdIn(join(parent, slug));
    if (id !== undefined) installed.set(slug, id);
  }
  return installed;
}

/**
 * A game is upgraded under each slug that it has, or else installed under its own. With no game
 * named, that goes for those that are installed, or else for the minesweeper.
 */
export function chooseTargets(
  flags: { game?: string[]; slug?: string },
  packaged: GameInfo[],
  installed: Map<string, string>,
): Target[] {
  if (flags.slug !== undefined) {
    const slug = checkSlug(flags.slug);
    const ids = flags.game ?? [installed.get(slug) ?? DEFAULT_GAME.id];
    const games = gamesNamed(ids, packaged);
    if (games.length > 1) throw new Error("--slug is for one game, so give one --game with it");
    return games.map((info) => ({ info, slug }));
  }
  const installedIds = [...installed.values()];
  const upgradable = installedIds.filter((id) => packaged.some((info) => info.id === id));
  const ids = flags.game ?? (installed.size === 0 ? [DEFAULT_GAME.id] : upgradable);
  return gamesNamed(ids, packaged).flatMap((info) => {
    const slugs = [...installed.keys()].filter((slug) => installed.get(slug) === info.id);
    if (slugs.length === 0) return [{ info, slug: info.slug }];
    return slugs.map((slug) => ({ info, slug }));
  });
}

// The games that a site has, and their inspectors.

import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, resolve } from "node:path";
import type { Inspect } from "../embed/inspection.ts";
import { GAMES } from "../games/index.ts";
import { listFiles } from "../installer/files.ts";
import { gameIdIn } from "../installer/manifest.ts";
import type { GameInfo } from "../shell/game-info.ts";

export interface Games {
  /** The id of the game under each slug of the site. */
  installed: Map<string, string>;
  /** By a game's id. */
  inspectors: Map<string, Inspect>;
}

/** Each `game-assets/<slug>/` at or under `root` that has an element. */
export function gameFoldersUnder(root: string): string[] {
  const paths = existsSync(root) ? listFiles(root).map((path) => resolve(root, path)) : [];
  return paths
    .filter((path) => /game-assets[\\/][a-z0-9-]+[\\/]embed\.js$/.test(path))
    .map(dirname);
}

export function installedIn(folders: string[]): Map<string, string> {
  const games = folders.map((folder) => [basename(folder), gameIdIn(folder)] as const);
  return new Map(games.flatMap(([slug, id]) => (id === undefined ? [] : [[slug, id]])));
}

/** From the site's own game folders, or the package's. A folder of an older release has none. */
export async function loadInspectors(folders: string[]): Promise<Map<string, Inspect>> {
  const inspectors = new Map<string, Inspect>();
  for (const folder of folders) {
    const [id, path] = [gameIdIn(folder), join(folder, "inspector.cjs")];
    if (id === undefined || inspectors.has(id) || !existsSync(path)) continue;
    const module: typeof import("./inspector-in-node.ts") = createRequire(path)(path);
    inspectors.set(id, await module.load());
  }
  return inspectors;
}

export function gameUnder(installed: Map<string, string>, slug: string): GameInfo | undefined {
  const id = installed.get(slug);
  return GAMES.find((game) => (id === undefined ? game.slug === slug : game.id === id));
}

// Removes what the installer wrote and nobody changed.

import { join, posix } from "node:path";
import { DEFAULT_GAME, GAMES, gamesNamed } from "../games/index.ts";
import type { Changes } from "./delivery.ts";
import { toJson } from "./files.ts";
import { GENERATORS } from "./generators.ts";
import { gameIdIn, OWN_GAME } from "./manifest.ts";
import {
  type Ownership,
  ownershipOf,
  RECEIPT,
  readReceipt,
  remove,
  writeWhole,
} from "./receipt.ts";

const SLUG_IN_PATH = /(?:^|\/)(?:game-assets|play)\/([a-z0-9-]+)\//;
const GAME_FOLDER = /^(?:.*\/)?game-assets\/([a-z0-9-]+)(?=\/)/;
const SHARED_SCRIPT = /(?:^|\/)(?:game-assets\/boot|play\/slash)\.js$|^\.isomines\//;

function slugOf(path: string): string | undefined {
  return SLUG_IN_PATH.exec(path)?.[1];
}

/** The id of the game under each slug that the paths lie in. */
function gamesAmong(site: string, paths: string[]): Map<string, string> {
  const games = new Map<string, string>();
  for (const path of paths) {
    const [folder, slug] = GAME_FOLDER.exec(path) ?? [];
    if (folder && slug && !games.has(slug)) {
      games.set(slug, gameIdIn(join(site, folder)) ?? DEFAULT_GAME.id);
    }
  }
  return games;
}

function isComponentOf(id: string, path: string): boolean {
  const info = GAMES.find((game) => game.id === id);
  // A game that this release does not know may need any of them.
  if (!info && id !== OWN_GAME) return true;
  const components = GENERATORS.flatMap(({ component }) => component ?? []);
  const files = components.flatMap(({ shared, files }) => [
    ...shared,
    ...(info ? files(info) : []),
  ]);
  return files.some(({ name }) => name === posix.basename(path));
}

/** With no slug and no game, all go. A component goes with the last game that uses it. */
export function uninstall(
  site: string,
  { slug, game, dryRun }: { slug?: string; game?: string[]; dryRun?: boolean },
): Changes {
  const receipt = readReceipt(site);
  const all = Object.keys(receipt.files);
  const isEverything = slug === undefined && game === undefined;
  const installed = isEverything ? new Map<string, string>() : gamesAmong(site, all);
  const chosenIds = game && gamesNamed(game).map(({ id }) => id);
  const staying = [...installed].filter(([otherSlug, id]) => {
    const isOtherSlug = slug !== undefined && otherSlug !== slug;
    const isOtherGame = chosenIds !== undefined && !chosenIds.includes(id);
    return isOtherSlug || isOtherGame;
  });
  const isNothing = isEverything ? all.length === 0 : staying.length === installed.size;
  if (isNothing) {
    const what = slug ?? game?.join(" or ") ?? "an installed game";
    throw new Error(`${site} has no record of ${what} in ${RECEIPT}`);
  }

  const isNeeded = (path: string): boolean => {
    if (SHARED_SCRIPT.test(path)) return staying.length > 0;
    const own = slugOf(path);
    return staying.some(([other, id]) => (own ? own === other : isComponentOf(id, path)));
  };
  const leaving = all.filter((path) => !isNeeded(path));
  const withOwner = (owner: Ownership): string[] =>
    leaving.filter((path) => ownershipOf(site, receipt, path) === owner);
  const changes = { written: [], removed: withOwner("ours"), kept: withOwner("theirs") };
  if (dryRun) return changes;
  for (const path of changes.removed) remove(site, path);
  for (const path of leaving) delete receipt.files[path];
  if (staying.length > 0) writeWhole(site, RECEIPT, toJson(receipt));
  else remove(site, RECEIPT);
  return changes;
}

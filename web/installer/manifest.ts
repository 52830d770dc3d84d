// A game folder's manifest, and the check that the folder still matches it.

import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { DEFAULT_GAME } from "../games/index.ts";
import { SLUG } from "../shell/urls.ts";
import { hashAt, hashOf, listFiles, readVersioned, type Tree, textAt, toJson } from "./files.ts";

/** In place of an id, for a game that `isomines add` put there. */
export const OWN_GAME = "own";
/** The manifest's name where an author's game has a `manifest.json` of its own. */
const OTHER_NAME = "isomines-manifest.json";

export interface Manifest {
  /** The game's id. The first release wrote none, and had only the minesweeper. */
  game?: string;
  /** Each file's SHA-256, by its path in the folder. */
  files: Record<string, string>;
  /** The build before's hashed files, kept for pages that readers have open or cached. */
  previous?: Record<string, string>;
  /** Those that the author named for rooms. */
  relays?: string[];
}

export function manifestOf(
  game: string,
  tree: Tree,
  previous: Record<string, string> = {},
  relays: string[] = [],
): Buffer {
  const hashes = [...tree].map(([path, content]) => [path, hashOf(content)]);
  return toJson({
    game,
    files: Object.fromEntries(hashes.sort()),
    previous,
    ...(relays.length > 0 && { relays }),
  });
}

export function manifestNameFor(game: Tree): string {
  return game.has("manifest.json") ? OTHER_NAME : "manifest.json";
}

export function manifestNameIn(folder: string): string {
  return existsSync(join(folder, OTHER_NAME)) ? OTHER_NAME : "manifest.json";
}

/** Undefined when the folder has no manifest of ours. */
export function readManifest(folder: string): Manifest | undefined {
  const path = join(folder, manifestNameIn(folder));
  return /"(boot|isomines-play)\.js"/.test(textAt(path))
    ? readVersioned<Manifest>(path)
    : undefined;
}

export function gameIdIn(folder: string): string | undefined {
  const manifest = readManifest(folder);
  return manifest && (manifest.game ?? DEFAULT_GAME.id);
}

/** Whether a path in a game's folder is named by its content, and so never changes. */
export function isHashed(path: string): boolean {
  return path.startsWith("assets/") || path.startsWith("chunks/");
}

/** The files that a page names, without its data URLs. */
export function referencesIn(page: string): string[] {
  return [...page.matchAll(/\b(?:src|href)="([^":]+)"/g)].map((match) => match[1] ?? "");
}

/** The hashed files that a folder's page names, and the chunks that its scripts may ask for. */
function hashedFilesInUse(folder: string): string[] {
  const named = referencesIn(textAt(join(folder, "index.html"))).filter(isHashed);
  const inUse = new Set(["inspector.js", ...named]);
  // A loop over a set also visits what is added on the way, so a chunk's own wasm is found too.
  for (const path of inUse) {
    const script = path.endsWith(".js") ? textAt(join(folder, path)) : "";
    for (const [chunk] of script.matchAll(/chunks\/[\w-]+\.\w+/g)) inUse.add(chunk);
  }
  return [...inUse].filter(isHashed);
}

/** What an open or cached page may still ask for. Of an author's own game, that may be any file. */
export function filesInUse(folder: string): string[] {
  const manifest = readManifest(folder);
  return manifest?.game === OWN_GAME ? Object.keys(manifest.files) : hashedFilesInUse(folder);
}

/** What is wrong with one game folder, a line for each file. */
export function driftIn(folder: string): string[] {
  const manifestPath = join(folder, manifestNameIn(folder));
  if (!existsSync(manifestPath)) return [`${manifestPath}: missing`];
  const { game, files, previous } = readVersioned<Manifest>(manifestPath);
  const listed = { ...previous, ...files };
  const problems = new Map<string, string>();
  for (const path of listFiles(folder)) {
    if (isHashed(path) && !listed[path]) problems.set(path, "not in the manifest");
  }
  // `add` has checked an author's own page, whose URLs may take any form.
  for (const path of game === OWN_GAME ? [] : referencesIn(textAt(join(folder, "index.html")))) {
    if (!files[path]) problems.set(path, "named by index.html, but not of this build");
  }
  for (const [path, hash] of Object.entries(listed)) {
    const found = hashAt(join(folder, path));
    if (found !== hash) problems.set(path, found ? "differs from the manifest" : "missing");
  }
  return [...problems].map(([path, problem]) => `${join(folder, path)}: ${problem}`);
}

/** Every `game-assets/<slug>/` at or under `root`. One is ours if a file in it marks it so. */
export function findGames(root: string): { ours: string[]; unknown: string[] } {
  const all = new Set<string>();
  const ours = new Set<string>();
  for (const path of listFiles(root).map((path) => join(root, path))) {
    const [, folder, name = ""] = /^(.*game-assets[\\/][^\\/]+)[\\/](.+)$/.exec(path) ?? [];
    if (folder === undefined) continue;
    all.add(folder);
    const mayBeMark = ["index.html", "boot.js", "manifest.json"].includes(name);
    const isMark =
      name.startsWith("isomines-") || (mayBeMark && /isomines|"boot\.js"/i.test(textAt(path)));
    if (isMark && SLUG.test(basename(folder))) ours.add(folder);
  }
  return { ours: [...ours], unknown: [...all].filter((folder) => !ours.has(folder)) };
}

// A game folder's manifest, and the check that the folder still matches it.

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { DEFAULT_GAME } from "../games/index.ts";
import { hashAt, hashOf, listFiles, readVersioned, type Tree, textAt, toJson } from "./files.ts";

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

/** Undefined when the folder has no manifest of ours. */
export function readManifest(folder: string): Manifest | undefined {
  const path = join(folder, "manifest.json");
  return textAt(path).includes('"boot.js"') ? readVersioned<Manifest>(path) : undefined;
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
export function hashedFilesInUse(folder: string): string[] {
  const inUse = new Set(referencesIn(textAt(join(folder, "index.html"))).filter(isHashed));
  // A loop over a set also visits what is added on the way, so a chunk's own wasm is found too.
  for (const path of inUse) {
    const script = path.endsWith(".js") ? textAt(join(folder, path)) : "";
    for (const [chunk] of script.matchAll(/chunks\/[\w-]+\.\w+/g)) inUse.add(chunk);
  }
  return [...inUse];
}

/** What is wrong with one game folder, a line for each file. */
export function driftIn(folder: string): string[] {
  const manifestPath = join(folder, "manifest.json");
  if (!existsSync(manifestPath)) return [`${manifestPath}: missing`];
  const { files, previous } = readVersioned<Manifest>(manifestPath);
  const listed = { ...previous, ...files };
  const problems = new Map<string, string>();
  for (const path of listFiles(folder)) {
    if (isHashed(path) && !listed[path]) problems.set(path, "not in the manifest");
  }
  for (const path of referencesIn(textAt(join(folder, "index.html")))) {
    if (!files[path]) problems.set(path, "named by index.html, but not of this build");
  }
  for (const [path, hash] of Object.entries(listed)) {
    const found = hashAt(join(folder, path));
    if (found !== hash) problems.set(path, found ? "differs from the manifest" : "missing");
  }
  return [...problems].map(([path, problem]) => `${join(folder, path)}: ${problem}`);
}

/** Every `game-assets/<slug>/` at or under `root` that holds a file which marks it as ours. */
export function findGames(root: string): string[] {
  const paths = listFiles(root).map((path) => join(root, path));
  const marks = paths.filter((path) =>
    /game-assets[\\/][a-z0-9-]+[\\/](index\.html|boot\.js|manifest\.json)$/.test(path),
  );
  const ours = marks.filter((path) => /isomines|"boot\.js"/i.test(textAt(path)));
  return [...new Set(ours.map(dirname))];
}

// Installs or upgrades games. The order of its writes keeps the site whole at every moment.

import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { hashAt, hashOf, listFiles, type Tree, toJson } from "./files.ts";
import type { Generator } from "./generators.ts";
import {
  driftIn,
  gameIdIn,
  hashedFilesInUse,
  isHashed,
  manifestOf,
  readManifest,
} from "./manifest.ts";
import {
  claim,
  ownershipOf,
  RECEIPT,
  type Receipt,
  readReceipt,
  remove,
  writeWhole,
} from "./receipt.ts";
import { chooseRelays, withRelays } from "./relays.ts";
import type { Layout } from "./sites/layout.ts";
import { gameFolder, installedGames, type Target } from "./targets.ts";
import { editableFiles } from "./templates.ts";

export interface Installation {
  /** The built package: `games/` and `templates/`. */
  from: string;
  site: string;
  generator: Generator;
  layout: Layout;
  targets: Target[];
  /** For rooms. Without it, each game keeps those that it has. */
  relays?: string[];
  /** Whether to replace the scripts and other files that we wrote, and that were changed since. */
  repair?: boolean;
  dryRun?: boolean;
}

export interface Changes {
  written: string[];
  removed: string[];
  /** Left alone, because the author wrote or changed them. */
  kept: string[];
}

/** What the site is to hold. Paths are from its root. */
interface Plan {
  /** In the order in which they are to be written. */
  wanted: Tree;
  /** What earlier builds wrote, and no reader can need any longer. */
  stale: string[];
  kept: Set<string>;
}

/** Hashed files first, and last the page that names them. */
function readPackagedGame(from: string, id: string): Tree {
  const folder = join(from, "games", id);
  const drift = driftIn(folder);
  if (drift.length > 0) throw new Error(`the package is damaged:\n${drift.join("\n")}`);
  const all = listFiles(folder).filter((path) => path !== "manifest.json" && path !== "index.html");
  const ordered = [...all.filter(isHashed), ...all.filter((path) => !isHashed(path)), "index.html"];
  return new Map(ordered.map((path) => [path, readFileSync(join(folder, path))]));
}

/**
 * Where a host drops a page's slash, the page looks for its first script one folder up. Every game
 * has the same two scripts, so they can share those places.
 */
function readSlashScripts({ from, layout }: Installation, { info, slug }: Target): Tree {
  const place = (path: string): string => posix.join(layout.staticFolder, path);
  const slash = readFileSync(join(from, "templates/slash.js"));
  return new Map([
    [place("game-assets/boot.js"), readFileSync(join(from, "games", info.id, "boot.js"))],
    [place("play/slash.js"), slash],
    [place(`play/${slug}/slash.js`), slash],
  ]);
}

/** Takes these files as ours, whatever has been done to them. */
function reclaim(site: string, receipt: Receipt, paths: string[]): void {
  for (const path of paths) {
    const hash = hashAt(join(site, path));
    if (hash !== undefined) claim(receipt, path, hash);
  }
}

function conflictError(receipt: Receipt, conflicts: string[]): Error {
  const foreign = conflicts.filter((path) => !receipt.files[path]);
  const lines =
    foreign.length > 0
      ? [
          "these files were not written by isomines:",
          ...foreign.map((path) => `  ${path}`),
          "Nothing was written. Move them away, or choose another --slug.",
        ]
      : [
          "these files were changed since isomines wrote them, perhaps by a formatter:",
          ...conflicts.map((path) => `  ${path}`),
          "Nothing was written. Run install with --repair to replace them.",
        ];
  return new Error(lines.join("\n"));
}

/** In a site whose receipt was not checked in, the manifest still tells what we wrote. */
function claimByManifest(site: string, receipt: Receipt, folder: string): void {
  const path = `${folder}/manifest.json`;
  const manifest = receipt.files[path] ? undefined : readManifest(join(site, folder));
  if (!manifest) return;
  const { files, previous = {} } = manifest;
  const present = listFiles(join(site, folder));
  const listed = { ...previous, ...files, "manifest.json": hashAt(join(site, path)) ?? "" };
  for (const [name, hash] of Object.entries(listed)) {
    if (present.includes(name)) claim(receipt, `${folder}/${name}`, hash);
  }
  receipt.previous[folder] ??= Object.keys(previous);
}

/** The hashed files of the last other build that readers could see. */
function previousBuild(site: string, receipt: Receipt, folder: string, game: Tree): string[] {
  const inUse = hashedFilesInUse(join(site, folder));
  const isSameBuild = inUse.every((path) => game.has(path));
  const paths = isSameBuild ? (receipt.previous[folder] ?? []) : inUse;
  return paths.filter(
    (path) => !game.has(path) && ownershipOf(site, receipt, `${folder}/${path}`) === "ours",
  );
}

/** A game that is new to the site gets those of the others. */
function rememberedRelays({ site, layout }: Installation, folder: string): string[] {
  const slugs = [...installedGames(site, layout.staticFolder).keys()];
  const others = slugs.map((slug) =>
    readManifest(join(site, gameFolder(layout.staticFolder, slug))),
  );
  const manifest = readManifest(join(site, folder)) ?? others.find((other) => other?.relays);
  return chooseRelays(manifest?.relays ?? []);
}

function differs(site: string, path: string, content: Buffer): boolean {
  return hashAt(join(site, path)) !== hashOf(content);
}

/** Adds one game to the plan and to the receipt, and writes nothing. */
function planTarget(
  installation: Installation,
  target: Target,
  receipt: Receipt,
  plan: Plan,
): void {
  const { site, from, layout } = installation;
  const { info, slug } = target;
  const folder = gameFolder(layout.staticFolder, slug);
  const occupant = gameIdIn(join(site, folder));
  if (occupant !== undefined && occupant !== info.id) {
    throw new Error(`${folder} holds ${occupant}, not ${info.id}. Choose another --slug.`);
  }
  claimByManifest(site, receipt, folder);
  const slashScripts = readSlashScripts(installation, target);
  if (installation.repair) {
    const isOurWork = (path: string): boolean =>
      path.startsWith(`${folder}/`) || slashScripts.has(path);
    reclaim(site, receipt, Object.keys(receipt.files).filter(isOurWork));
  }
  const isTheirs = (path: string): boolean => ownershipOf(site, receipt, path) === "theirs";

  const game = readPackagedGame(from, info.id);
  const relays = installation.relays ?? rememberedRelays(installation, folder);
  game.set("index.html", Buffer.from(withRelays(String(game.get("index.html")), relays)));
  const previous = previousBuild(site, receipt, folder, game);
  const previousHashes = previous.map((path) => [path, hashAt(join(site, folder, path))]);
  game.set("manifest.json", manifestOf(info.id, game, Object.fromEntries(previousHashes), relays));
  receipt.previous[folder] = previous;

  const conflicts: string[] = [];
  for (const [name, content] of game) {
    const path = `${folder}/${name}`;
    if (differs(site, path, content) && isTheirs(path)) conflicts.push(path);
    plan.wanted.set(path, content);
  }
  if (conflicts.length > 0) throw conflictError(receipt, conflicts);

  for (const [path, content] of [...slashScripts, ...editableFiles(installation, target)]) {
    if (differs(site, path, content) && isTheirs(path)) plan.kept.add(path);
    else plan.wanted.set(path, content);
  }
  for (const path of Object.keys(receipt.files)) {
    const name = posix.relative(folder, path);
    if (!path.startsWith(`${folder}/`) || game.has(name) || previous.includes(name)) continue;
    plan.stale.push(path);
    if (isTheirs(path)) plan.kept.add(path);
  }
}

/** If any game cannot be installed, it throws before it has written anything. */
export function install(installation: Installation): Changes {
  const { site } = installation;
  const receipt = readReceipt(site);
  const plan: Plan = { wanted: new Map(), stale: [], kept: new Set() };
  for (const target of installation.targets) planTarget(installation, target, receipt, plan);

  const { wanted, stale, kept } = plan;
  const toWrite = [...wanted].filter(([path, content]) => differs(site, path, content));
  const removed = stale.filter((path) => !kept.has(path) && existsSync(join(site, path)));
  const changes = { written: toWrite.map(([path]) => path), removed, kept: [...kept] };
  if (installation.dryRun) return changes;

  // The receipt goes first, so that a run that is killed leaves nothing that the next cannot claim.
  for (const [path, content] of wanted) claim(receipt, path, hashOf(content));
  writeWhole(site, RECEIPT, toJson(receipt));
  for (const [path, content] of toWrite) writeWhole(site, path, content);
  for (const path of removed) remove(site, path);
  for (const [path, content] of wanted) receipt.files[path] = [hashOf(content)];
  for (const path of stale) delete receipt.files[path];
  writeWhole(site, RECEIPT, toJson(receipt));
  return changes;
}

// Puts games into a site, all or nothing. The order of its writes keeps the site whole at every moment.

import { existsSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { hashAt, hashOf, listFiles, type Tree, toJson } from "./files.ts";
import {
  filesInUse,
  gameIdIn,
  manifestNameFor,
  manifestNameIn,
  manifestOf,
  OWN_GAME,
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
import { gameFolder } from "./targets.ts";
import { type Destination, sharedFiles } from "./templates.ts";

const PLUGIN = ".isomines/boards.cjs";

export interface Delivery extends Destination {
  /** Whether to replace the scripts and other files that we wrote, and that were changed since. */
  repair?: boolean;
  dryRun?: boolean;
}

/** One game, ready to go under a slug. */
export interface Parcel {
  id: string;
  slug: string;
  /** By path in its folder, in the order in which they are to be written. */
  game: Tree;
  relays: string[];
  /** By path in the site: further scripts, and what the author is free to change. */
  scripts: Tree;
  editable: Tree;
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

/**
 * The scripts that games share. Where a host drops a play page's slash, the page looks for its
 * first script one folder up.
 */
function sharedScripts({ from, layout, generator }: Delivery, slug: string): Tree {
  const slash = readFileSync(join(from, "templates/slash.js"));
  const scripts: Tree = new Map([
    [posix.join(layout.staticFolder, "play/slash.js"), slash],
    [posix.join(layout.staticFolder, "play", slug, "slash.js"), slash],
  ]);
  if (generator.hasPlugin) scripts.set(PLUGIN, readFileSync(join(from, "templates/boards.cjs")));
  return scripts;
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
          "Nothing was written. Run the command again with --repair to replace them.",
        ];
  return new Error(lines.join("\n"));
}

/** In a site whose receipt was not checked in, the manifest still tells what we wrote. */
function claimByManifest(site: string, receipt: Receipt, folder: string): void {
  const manifestName = manifestNameIn(join(site, folder));
  const path = `${folder}/${manifestName}`;
  const manifest = receipt.files[path] ? undefined : readManifest(join(site, folder));
  if (!manifest) return;
  const { files, previous = {} } = manifest;
  const present = listFiles(join(site, folder));
  const listed = { ...previous, ...files, [manifestName]: hashAt(join(site, path)) ?? "" };
  for (const [name, hash] of Object.entries(listed)) {
    if (present.includes(name)) claim(receipt, `${folder}/${name}`, hash);
  }
  receipt.previous[folder] ??= Object.keys(previous);
}

/** The hashed files of the last other build that readers could see. */
function previousBuild(site: string, receipt: Receipt, folder: string, game: Tree): string[] {
  const inUse = filesInUse(join(site, folder));
  const isSameBuild = inUse.every((path) => game.has(path));
  const paths = isSameBuild ? (receipt.previous[folder] ?? []) : inUse;
  return paths.filter(
    (path) => !game.has(path) && ownershipOf(site, receipt, `${folder}/${path}`) === "ours",
  );
}

/** A write that failed half way through the others would leave the site with half a game. */
function checkIsWritable(site: string, path: string): void {
  const parts = path.split("/");
  for (const [index] of parts.entries()) {
    const above = parts.slice(0, index + 1).join("/");
    const found = statSync(join(site, above), { throwIfNoEntry: false });
    if (!found) return;
    if (found.isDirectory() === (above === path)) {
      const [is, needed] = found.isDirectory() ? ["folder", "file"] : ["file", "folder"];
      throw new Error(
        `${above} is a ${is}, where a ${needed} is needed. Nothing was written. Move it away.`,
      );
    }
  }
}

function differs(site: string, path: string, content: Buffer): boolean {
  checkIsWritable(site, path);
  return hashAt(join(site, path)) !== hashOf(content);
}

/** Adds one game to the plan and to the receipt, and writes nothing. */
function planParcel(delivery: Delivery, parcel: Parcel, receipt: Receipt, plan: Plan): void {
  const { site, layout } = delivery;
  const { id, slug } = parcel;
  const folder = gameFolder(layout.staticFolder, slug);
  const occupant = gameIdIn(join(site, folder));
  if (occupant !== undefined && occupant !== id) {
    const nameOf = (game: string): string => (game === OWN_GAME ? "a game of your own" : game);
    throw new Error(
      `${folder} holds ${nameOf(occupant)}, not ${nameOf(id)}. Choose another --slug.`,
    );
  }
  claimByManifest(site, receipt, folder);
  const scripts = new Map([...parcel.scripts, ...sharedScripts(delivery, slug)]);
  if (delivery.repair) {
    const isOurWork = (path: string): boolean => path.startsWith(`${folder}/`) || scripts.has(path);
    reclaim(site, receipt, Object.keys(receipt.files).filter(isOurWork));
  }
  const isTheirs = (path: string): boolean => ownershipOf(site, receipt, path) === "theirs";

  const game = new Map(parcel.game);
  const previous = previousBuild(site, receipt, folder, game);
  const previousHashes = previous.map((path) => [path, hashAt(join(site, folder, path))]);
  game.set(
    manifestNameFor(game),
    manifestOf(id, game, Object.fromEntries(previousHashes), parcel.relays),
  );
  receipt.previous[folder] = previous;

  const conflicts: string[] = [];
  for (const [name, content] of game) {
    const path = `${folder}/${name}`;
    if (differs(site, path, content) && isTheirs(path)) conflicts.push(path);
    plan.wanted.set(path, content);
  }
  if (conflicts.length > 0) throw conflictError(receipt, conflicts);

  for (const [path, content] of [...scripts, ...parcel.editable, ...sharedFiles(delivery)]) {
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
export function deliver(delivery: Delivery, parcels: Parcel[]): Changes {
  const { site } = delivery;
  const receipt = readReceipt(site);
  const plan: Plan = { wanted: new Map(), stale: [], kept: new Set() };
  for (const parcel of parcels) planParcel(delivery, parcel, receipt, plan);

  const { wanted, stale, kept } = plan;
  const toWrite = [...wanted].filter(([path, content]) => differs(site, path, content));
  const removed = stale.filter((path) => !kept.has(path) && existsSync(join(site, path)));
  const changes = { written: toWrite.map(([path]) => path), removed, kept: [...kept] };
  if (delivery.dryRun) return changes;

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

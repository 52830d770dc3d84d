// Installs or upgrades the game. The order of its writes keeps the site whole at every moment.

import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { BOXES, DEFAULT_SLUG, PARAMETERS } from "../embed/embedding.ts";
import { hashAt, hashOf, listFiles, readVersioned, type Tree, textAt, toJson } from "./files.ts";
import type { Generator } from "./generators.ts";
import { driftIn, type Manifest, manifestOf, referencesIn } from "./manifest.ts";
import { ownershipOf, RECEIPT, type Receipt, readReceipt, remove, writeWhole } from "./receipt.ts";

export interface Installation {
  /** The built package: `game/`, `play.html` and `templates/`. */
  from: string;
  site: string;
  generator: Generator;
  staticFolder: string;
  slug: string;
  dryRun?: boolean;
}

export interface Changes {
  written: string[];
  removed: string[];
  /** Left alone, because the author wrote or changed them. */
  kept: string[];
}

export function checkSlug(slug: string): string {
  if (!/^[a-z0-9-]+$/.test(slug))
    throw new Error(`the slug "${slug}" may hold only a-z, 0-9 and -`);
  return slug;
}

/** Hashed files first, and last the page that names them. */
function readGame(from: string): Tree {
  const folder = join(from, "game");
  const drift = driftIn(folder);
  if (drift.length > 0) throw new Error(`the package is damaged:\n${drift.join("\n")}`);
  const rank = (path: string): number =>
    path.startsWith("assets/") ? 0 : path === "index.html" ? 2 : 1;
  const paths = listFiles(folder).filter((path) => path !== "manifest.json");
  return new Map(
    paths.sort((a, b) => rank(a) - rank(b)).map((path) => [path, readFileSync(join(folder, path))]),
  );
}

/** The play page and the component. The author is free to change these. */
function readExtras({ from, generator, staticFolder, slug }: Installation): Tree {
  const playPage = textAt(join(from, "play.html")).replaceAll("SLUG", slug);
  const extras: Tree = new Map([
    [posix.join(staticFolder, "play", slug, "index.html"), Buffer.from(playPage)],
  ]);
  if (!generator.component) return extras;
  const [template, path] = generator.component;
  const facts: Record<string, string> = {
    ...BOXES,
    slug: DEFAULT_SLUG,
    parameters: Object.entries(PARAMETERS)
      .map((pair) => pair.join("="))
      .join(" "),
  };
  const component = textAt(join(from, "templates", template)).replace(
    /@(\w+)@/g,
    (_, name) => facts[name] ?? "",
  );
  // Jekyll's includes move with its source folder.
  return extras.set(
    posix.join(generator.name === "jekyll" ? staticFolder : ".", path),
    Buffer.from(component),
  );
}

function vouch(receipt: Receipt, path: string, hash: string): void {
  receipt.files[path] = [...new Set([...(receipt.files[path] ?? []), hash])];
}

/** A site whose receipt was not checked in still has the manifest to vouch for its game folder. */
function vouchByManifest(site: string, receipt: Receipt, folder: string): void {
  const path = `${folder}/manifest.json`;
  if (receipt.files[path] || !textAt(join(site, path)).includes('"boot.js"')) return;
  const { files, previous = {} } = readVersioned<Manifest>(join(site, path));
  const present = listFiles(join(site, folder));
  const listed = { ...previous, ...files, "manifest.json": hashAt(join(site, path)) ?? "" };
  for (const [name, hash] of Object.entries(listed)) {
    if (present.includes(name)) vouch(receipt, `${folder}/${name}`, hash);
  }
  receipt.previous[folder] ??= Object.keys(previous);
}

/** The hashed files of the last other build that readers could see. */
function previousAssets(site: string, receipt: Receipt, folder: string, game: Tree): string[] {
  const live = referencesIn(textAt(join(site, folder, "index.html"))).filter((path) =>
    path.startsWith("assets/"),
  );
  const before = live.some((path) => !game.has(path)) ? live : (receipt.previous[folder] ?? []);
  return before.filter(
    (path) => !game.has(path) && ownershipOf(site, receipt, `${folder}/${path}`) === "ours",
  );
}

export function install(installation: Installation): Changes {
  const { site, staticFolder, slug } = installation;
  const folder = posix.join(staticFolder, "game-assets", checkSlug(slug));
  const game = readGame(installation.from);
  const receipt = readReceipt(site);
  vouchByManifest(site, receipt, folder);

  const previous = previousAssets(site, receipt, folder, game);
  const previousHashes = previous.map((path) => [path, hashAt(join(site, folder, path))]);
  game.set("manifest.json", manifestOf(game, Object.fromEntries(previousHashes)));
  const wanted: Tree = new Map([...game].map(([path, content]) => [`${folder}/${path}`, content]));
  const extras = readExtras(installation);

  const isTheirs = (path: string): boolean => ownershipOf(site, receipt, path) === "theirs";
  const differing = (tree: Tree): string[] =>
    [...tree]
      .filter(([path, content]) => hashAt(join(site, path)) !== hashOf(content))
      .map(([path]) => path);
  const conflicts = differing(wanted).filter(isTheirs);
  if (conflicts.length > 0) {
    const advice = "Nothing was written. Move these away, or choose another --slug.";
    throw new Error(
      `these files were not written by isomines, or were changed since:\n  ${conflicts.join("\n  ")}\n${advice}`,
    );
  }
  const stale = Object.keys(receipt.files).filter(
    (path) =>
      path.startsWith(`${folder}/`) &&
      !wanted.has(path) &&
      !previous.includes(posix.relative(folder, path)),
  );
  const kept = [...differing(extras), ...stale].filter(isTheirs);
  for (const [path, content] of extras) if (!kept.includes(path)) wanted.set(path, content);
  const removed = stale.filter((path) => !kept.includes(path) && existsSync(join(site, path)));
  const changes = { written: differing(wanted), removed, kept };
  if (installation.dryRun) return changes;

  // The receipt goes first, so that a run that is killed leaves nothing that the next cannot claim.
  receipt.previous[folder] = previous;
  for (const [path, content] of wanted) vouch(receipt, path, hashOf(content));
  writeWhole(site, RECEIPT, toJson(receipt));
  for (const path of changes.written) writeWhole(site, path, wanted.get(path) as Buffer);
  for (const path of removed) remove(site, path);
  for (const [path, content] of wanted) receipt.files[path] = [hashOf(content)];
  for (const path of stale) delete receipt.files[path];
  writeWhole(site, RECEIPT, toJson(receipt));
  return changes;
}

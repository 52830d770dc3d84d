// `isomines install`: the package's own games, for a site that has them or not.

import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { type Changes, type Delivery, deliver, type Parcel } from "./delivery.ts";
import { listFiles, type Tree } from "./files.ts";
import { driftIn, isHashed, readManifest } from "./manifest.ts";
import { chooseRelays, withRelays } from "./relays.ts";
import { gameFolder, installedGames, slugOf, type Target } from "./targets.ts";
import { componentFiles, playPage } from "./templates.ts";

export interface Installation extends Delivery {
  targets: Target[];
  /** For rooms. Without it, each game keeps those that it has. */
  relays?: string[];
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

/** A game that is new to the site gets those of the others. */
function rememberedRelays({ site, layout }: Installation, folder: string): string[] {
  const slugs = [...installedGames(site, layout.staticFolder).keys()];
  const others = slugs.map((slug) =>
    readManifest(join(site, gameFolder(layout.staticFolder, slug))),
  );
  const manifest = readManifest(join(site, folder)) ?? others.find((other) => other?.relays);
  return chooseRelays(manifest?.relays ?? []);
}

function parcelOf(installation: Installation, { info, slug }: Target): Parcel {
  const { from, site, layout, targets } = installation;
  const { id, title, description } = info;
  const game = readPackagedGame(from, id);
  const relays =
    installation.relays ?? rememberedRelays(installation, gameFolder(layout.staticFolder, slug));
  game.set("index.html", Buffer.from(withRelays(String(game.get("index.html")), relays)));

  const installed = installedGames(site, layout.staticFolder);
  for (const target of targets) installed.set(target.slug, target.info.id);
  const preview = game.has("preview.jpg") ? "preview.jpg" : undefined;
  const editable = new Map([
    ...playPage(installation, { slug, title, description, script: "play", preview }),
    ...componentFiles(installation, info, slugOf(installed, info) ?? slug),
  ]);
  // Where a host drops a game page's slash, it looks for this one folder up. Every game has the same.
  const boot = readFileSync(join(from, "games", id, "boot.js"));
  const scripts = new Map([[posix.join(layout.staticFolder, "game-assets/boot.js"), boot]]);
  return { id, slug, game, relays, scripts, editable };
}

export function install(installation: Installation): Changes {
  const parcels = installation.targets.map((target) => parcelOf(installation, target));
  return deliver(installation, parcels);
}

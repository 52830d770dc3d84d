#!/usr/bin/env node
// The `isomines` command.

import { existsSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type Command, Option, program } from "commander";
import { version } from "../../package.json";
import { bake, check } from "../posts/commands.ts";
import { add } from "./add.ts";
import { adviceOnOwnGame, adviceOnRelays, adviceOnSetUp, adviceOnUse } from "./advice.ts";
import type { Changes, Delivery } from "./delivery.ts";
import { GENERATORS, generatorNamed } from "./generators.ts";
import { install } from "./install.ts";
import { driftIn, findGames } from "./manifest.ts";
import { checkRelayUrl, chooseRelays } from "./relays.ts";
import { DEFAULT_PORT, LOOPBACK, serve, serveRelay } from "./serve.ts";
import { layoutOf, recognise } from "./site.ts";
import { ROOT_LAYOUT } from "./sites/layout.ts";
import { checkSlug, chooseTargets, installedGames, packagedGames } from "./targets.ts";
import { uninstall } from "./uninstall.ts";

const from = fileURLToPath(new URL(".", import.meta.url));

interface Flags {
  game?: string[];
  slug?: string;
  generator?: string;
  staticDir?: string;
  base?: string;
  title?: string;
  description?: string;
  relay?: string[];
  repair?: boolean;
  dryRun?: boolean;
}

function existingFolder(path: string): string {
  if (!existsSync(path) || !statSync(path).isDirectory())
    throw new Error(`${path} is not a folder`);
  return path;
}

function list({ written, removed, kept }: Changes, dryRun?: boolean): void {
  for (const path of written) console.log(`${dryRun ? "would write" : "wrote"} ${path}`);
  for (const path of removed) console.log(`${dryRun ? "would remove" : "removed"} ${path}`);
  for (const path of kept) console.log(`kept ${path}, which you wrote or changed`);
  if (written.length + removed.length === 0) console.log("Nothing to change.");
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

const GAME_IDS = packagedGames(from).map(({ id }) => id);

program.name("isomines").description("Games for static blogs.").version(version);

/** A command that writes into a site's source folder. */
function deliveryCommand(name: string): Command {
  const generators = GENERATORS.map((generator) => generator.name);
  return program
    .command(name)
    .addOption(
      new Option("--generator <name>", "the site's generator; html for any other site").choices(
        generators,
      ),
    )
    .option("--static-dir <folder>", "the folder in the site that is published as it is")
    .option("--base <path>", "the site's base path, or its whole URL")
    .option("--repair", "replace the game's own files where a formatter or an edit changed them")
    .option("--dry-run", "say what would change, and change nothing");
}

function deliveryTo(site: string, flags: Flags): Delivery {
  existingFolder(site);
  const generator = flags.generator ? generatorNamed(flags.generator) : recognise(site);
  const layout = layoutOf(site, generator, flags.staticDir);
  layout.base = flags.base ?? layout.base;
  return { from, site, generator, layout, repair: flags.repair, dryRun: flags.dryRun };
}

function advise(paragraphs: string[]): void {
  for (const paragraph of paragraphs) console.log(`\n${paragraph}`);
}

deliveryCommand("install")
  .description("put games into a site's source folder, or upgrade them")
  .argument("<site>", "the folder that holds the site's config")
  .option(
    "--game <id>",
    `${GAME_IDS.join(", ")} or all; repeatable. Without it, those that are installed, or else mines`,
    collect,
  )
  .option("--slug <slug>", "one game's name in URLs")
  .option(
    "--relay <url>",
    "a relay for rooms; repeatable, and remembered. none turns rooms off",
    collect,
  )
  .action((site: string, flags: Flags) => {
    const delivery = deliveryTo(site, flags);
    const { staticFolder } = delivery.layout;
    const targets = chooseTargets(flags, packagedGames(from), site, staticFolder);
    const relays = flags.relay && chooseRelays(flags.relay);
    list(install({ ...delivery, targets, relays }), flags.dryRun);
    if (relays) advise([adviceOnRelays(relays)]);
    const isUpgradeOfAll = !flags.game && !flags.slug;
    for (const [slug, id] of isUpgradeOfAll ? installedGames(site, staticFolder) : []) {
      if (!GAME_IDS.includes(id)) console.log(`left ${slug} as it is: this package has no ${id}`);
    }
    advise(adviceOnSetUp(delivery, targets));
    for (const target of targets) advise(adviceOnUse(delivery, target));
  });

program
  .command("check")
  .description("open every embed and fenced board, and name each fault with its file and line")
  .argument("<folder>", "a site's source or output folder, or one post")
  .action((folder: string) => check(from, folder));

program
  .command("bake")
  .description("put a picture of each board into a built site's pages and feeds")
  .argument("<output>", "the folder that the site was built into")
  .option("--site <url>", "where that folder is published, for absolute links")
  .action((output: string, { site }: { site?: string }) =>
    bake(from, existingFolder(output), site),
  );

deliveryCommand("add")
  .description("put a web game that you have built into a site, with a play page")
  .argument("<folder>", "the game's build, such as Vite's dist")
  .argument("<site>", "the folder that holds the site's config")
  .requiredOption("--slug <slug>", "the game's name in URLs; required")
  .option("--title <text>", "for its play page. By default, the title of its index.html")
  .option("--description <text>", "likewise")
  .action((folder: string, site: string, flags: Flags & { slug: string }) => {
    const slug = checkSlug(flags.slug);
    const delivery = deliveryTo(site, flags);
    list(add(delivery, { ...flags, slug, folder: existingFolder(folder) }), flags.dryRun);
    advise(adviceOnOwnGame(delivery, slug));
  });

program
  .command("verify")
  .description("check every installed game against its manifest")
  .argument("<folder>", "a site's source or output folder")
  .action((folder: string) => {
    const { ours, unknown } = findGames(resolve(existingFolder(folder)));
    for (const game of unknown) {
      console.log(`not checked: ${game} has no manifest of ours. isomines add would give it one.`);
    }
    if (ours.length === 0) throw new Error(`no installed game was found under ${folder}`);
    const drift = ours.flatMap(driftIn);
    if (drift.length > 0) {
      const advice =
        "In a site's source folder, install --repair replaces changed and missing files. For a game of your own, use add --repair.";
      throw new Error(`drift found:\n  ${drift.join("\n  ")}\n${advice}`);
    }
    for (const game of ours) console.log(`ok ${game}`);
  });

program
  .command("uninstall")
  .description("remove what install wrote and nobody changed")
  .argument("<site>")
  .option("--game <id>", "only this game; repeatable", collect)
  .option("--slug <slug>", "only the game under this slug")
  .option("--dry-run", "say what would change, and change nothing")
  .action((site: string, flags: Flags) => {
    const changes = uninstall(existingFolder(site), flags);
    list(changes, flags.dryRun);
    if (changes.removed.includes("isomines.cjs"))
      console.log("\nTake isomines.cjs out of your Eleventy config too.");
    if (changes.removed.includes("isomines.mjs"))
      console.log("\nTake isomines.mjs out of your Astro config too.");
    if (changes.removed.some((path) => path.endsWith("isomines-fences.html")))
      console.log("\nIf a layout includes isomines-fences.html, take that out too.");
  });

program
  .command("serve")
  .description("play the packaged games on this machine, with a relay for their rooms")
  .option("--port <number>", "0 for any free port", DEFAULT_PORT)
  .action(async ({ port }: { port: string }) => {
    const folder = mkdtempSync(join(tmpdir(), "isomines-"));
    process.on("exit", () => rmSync(folder, { recursive: true }));
    const site = join(folder, "site");
    const targets = packagedGames(from).map((info) => ({ info, slug: info.slug }));
    install({ from, site, generator: generatorNamed("html"), layout: ROOT_LAYOUT, targets });
    const url = await serve(site, port, join(folder, "relay"));
    for (const { slug } of targets) console.log(`Play at ${url}play/${slug}/`);
  });

program
  .command("relay")
  .description("run a relay for rooms")
  .requiredOption("--data <folder>", "where it keeps its events; required")
  .option("--port <number>", "0 for any free port", "7447")
  .option("--host <address>", "the address to listen on", LOOPBACK)
  .option("--megabytes <number>", "the most that it stores: 200, or up to 500")
  .action(async (flags: { data: string; port: string; host: string; megabytes?: string }) => {
    const megabytes = flags.megabytes === undefined ? undefined : Number(flags.megabytes);
    if (megabytes !== undefined && !(megabytes > 0 && megabytes <= 500)) {
      throw new Error(`--megabytes must be above 0 and at most 500, not "${flags.megabytes}"`);
    }
    const { url, description } = await serveRelay(flags, megabytes);
    console.log(`The relay is at ${url}\n${description}`);
  });

program
  .command("relay-check")
  .description("say whether a relay will do for rooms, and at what pace. It writes up to 70 events")
  .argument("<url>")
  .action(async (typed: string) => {
    const url = checkRelayUrl(typed);
    const { checkRelay } = await import("../relay/check.ts");
    const pace = await checkRelay(url, console.log).catch((error: Error) => {
      throw new Error(`${url} will not do: ${error.message}`);
    });
    console.log(`${url} will do for ${pace}.`);
    console.log("No check can tell how long it keeps events, so name two relays if you can.");
  });

await program.parseAsync().catch((error: Error) => program.error(`isomines: ${error.message}`));

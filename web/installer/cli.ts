#!/usr/bin/env node
// The `isomines` command.

import { existsSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Option, program } from "commander";
import { version } from "../../package.json";
import { DEFAULT_SLUG } from "../embed/embedding.ts";
import { snippet } from "../embed/snippet.ts";
import {
  configOf,
  GENERATORS,
  type Generator,
  generatorNamed,
  recognise,
  settingIn,
} from "./generators.ts";
import { type Changes, install } from "./install.ts";
import { driftIn, findGames } from "./manifest.ts";
import { isInside } from "./receipt.ts";
import { DEFAULT_PORT, serve } from "./serve.ts";
import { uninstall } from "./uninstall.ts";

const from = fileURLToPath(new URL(".", import.meta.url));

interface Flags {
  slug: string;
  generator?: string;
  staticDir?: string;
  base?: string;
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

function explainUse(generator: Generator, config: string, { slug, base }: Flags): void {
  const configured = base ?? settingIn(config, generator.baseSetting) ?? "/";
  const place = { slug, base: posix.join("/", configured.replace(/^\w+:\/\/[^/]*/, ""), "/") };
  const example = (dialect: Generator["name"]): string =>
    snippet(dialect, { level: "beginner" }, place).replace(/^/gm, "  ");
  const advice = generator.advice?.(config);
  if (advice) console.log(`\n${advice}`);
  console.log(`\nPaste this into a post:\n\n${example(generator.name)}`);
  if (generator.name === "astro")
    console.log(`\nOr this into a plain .md file:\n\n${example("html")}`);
  console.log(`\nThe game also has a page of its own, at ${place.base}play/${slug}/`);
}

program.name("isomines").description("An isometric minesweeper for static blogs.").version(version);

program
  .command("install")
  .description("put the game into a site's source folder, or upgrade it")
  .argument("<site>", "the folder that holds the site's config")
  .addOption(
    new Option("--generator <name>", "the site's generator; html for any other site").choices(
      GENERATORS.map(({ name }) => name),
    ),
  )
  .option("--static-dir <folder>", "the folder in the site that is published as it is")
  .option("--slug <slug>", "the game's name in URLs", DEFAULT_SLUG)
  .option("--base <path>", "the site's base path, for the snippet")
  .option("--dry-run", "say what would change, and change nothing")
  .action((site: string, flags: Flags) => {
    existingFolder(site);
    const generator = flags.generator ? generatorNamed(flags.generator) : recognise(site);
    if (generator.name === "eleventy" && flags.staticDir)
      throw new Error("an Eleventy site takes no --static-dir: its plugin publishes the game");
    const config = configOf(site, generator);
    const staticFolder =
      flags.staticDir ?? settingIn(config, generator.staticSetting) ?? generator.staticFolder;
    if (!isInside(staticFolder))
      throw new Error(`the static folder ${staticFolder} must be a path inside ${site}`);
    list(
      install({ from, site, generator, staticFolder, slug: flags.slug, dryRun: flags.dryRun }),
      flags.dryRun,
    );
    explainUse(generator, config, flags);
  });

program
  .command("verify")
  .description("check every installed game against its manifest")
  .argument("<folder>", "a site's source or output folder")
  .action((folder: string) => {
    const games = findGames(resolve(existingFolder(folder)));
    if (games.length === 0) throw new Error(`no installed game was found under ${folder}`);
    const drift = games.flatMap(driftIn);
    if (drift.length > 0) throw new Error(`drift found:\n  ${drift.join("\n  ")}`);
    for (const game of games) console.log(`ok ${game}`);
  });

program
  .command("uninstall")
  .description("remove what install wrote and nobody changed")
  .argument("<site>")
  .option("--slug <slug>", "only this game")
  .option("--dry-run", "say what would change, and change nothing")
  .action((site: string, { slug, dryRun }: Partial<Flags>) => {
    const changes = uninstall(existingFolder(site), slug, dryRun);
    list(changes, dryRun);
    if (changes.removed.includes("isomines.cjs"))
      console.log("\nTake isomines.cjs out of your Eleventy config too.");
  });

program
  .command("serve")
  .description("play the packaged game on this machine")
  .option("--port <number>", "0 for any free port", DEFAULT_PORT)
  .action(async ({ port }: { port: string }) => {
    const site = mkdtempSync(join(tmpdir(), "isomines-"));
    process.on("exit", () => rmSync(site, { recursive: true }));
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit());
    install({
      from,
      site,
      generator: generatorNamed("html"),
      staticFolder: ".",
      slug: DEFAULT_SLUG,
    });
    console.log(`Play at ${await serve(site, port)}play/${DEFAULT_SLUG}/`);
  });

await program.parseAsync().catch((error: Error) => program.error(`isomines: ${error.message}`));

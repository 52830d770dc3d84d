// The demo blog. It gets its games from the installer, as any author's blog does.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { shortcodeOf } from "../embed/snippet.ts";
import { GAMES } from "../games/index.ts";
import { listFiles, textAt } from "../installer/files.ts";
import { generatorNamed } from "../installer/generators.ts";
import { install } from "../installer/install.ts";
import { driftIn, referencesIn } from "../installer/manifest.ts";
import { ROOT_LAYOUT } from "../installer/sites/layout.ts";
import type { Target } from "../installer/targets.ts";
import { bundle } from "./bundle.ts";
import { emptyFolder, writeTree } from "./folders.ts";
import { LIB, ROOT, WORK } from "./paths.ts";

/** `url` is where it will be published. Without it, the links of its feed are relative. */
export async function buildBlog(output: string, targets: Target[], url?: string): Promise<void> {
  const site = emptyFolder(join(WORK, "blog"));
  cpSync(join(ROOT, "web/blog"), site, { recursive: true });
  // A game's pages are in the folder of its id.
  for (const game of GAMES) {
    const isBuilt = targets.some(({ info }) => info === game);
    if (!isBuilt) rmSync(join(site, game.id), { recursive: true, force: true });
  }
  for (const { info } of targets) {
    const builder = join(ROOT, "web/games", info.id, "builder/main.ts");
    if (!existsSync(builder)) continue;
    writeTree(site, new Map([[`builders/${info.id}.js`, await bundle(builder)]]));
  }
  install({ from: LIB, site, generator: generatorNamed("eleventy"), layout: ROOT_LAYOUT, targets });

  const games = targets.map(({ info, slug }) => ({ ...info, slug, shortcode: shortcodeOf(info) }));
  const eleventy = join(ROOT, "node_modules/@11ty/eleventy/cmd.cjs");
  execFileSync(process.execPath, [eleventy, "--quiet", `--output=${output}`], {
    cwd: site,
    env: { ...process.env, ISOMINES_BLOG_GAMES: JSON.stringify(games), ISOMINES_BLOG_SITE: url },
    stdio: "inherit",
  });

  const drift = targets.flatMap(({ slug }) => driftIn(join(output, "game-assets", slug)));
  const problems = [...drift, ...brokenLinks(output)];
  if (problems.length > 0) throw new Error(`the site is not whole:\n${problems.join("\n")}`);
}

/** A link from the root counts as broken, since it would be under a base path. */
export function brokenLinks(site: string): string[] {
  const pages = listFiles(site).filter((path) => path.endsWith(".html"));
  return pages.flatMap((page) => {
    const isBroken = (link: string): boolean =>
      link.startsWith("/") || !existsSync(join(site, dirname(page), link.replace(/[?#].*/, "")));
    return referencesIn(textAt(join(site, page)))
      .filter(isBroken)
      .map((link) => `${page}: no file at ${link}`);
  });
}

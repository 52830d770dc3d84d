// The demo blog. It gets its game from the installer, as any author's blog does.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { listFiles, textAt } from "../installer/files.ts";
import { generatorNamed } from "../installer/generators.ts";
import { install } from "../installer/install.ts";
import { driftIn, referencesIn } from "../installer/manifest.ts";
import { bundle } from "./bundle.ts";
import { emptyFolder } from "./folders.ts";
import { LIB, ROOT, WORK } from "./paths.ts";

export async function buildBlog(output: string, slug: string): Promise<void> {
  const site = emptyFolder(join(WORK, "blog"));
  cpSync(join(ROOT, "web/blog"), site, { recursive: true });
  writeFileSync(
    join(site, "builder.js"),
    await bundle(join(ROOT, "web/games/mines/builder/main.ts")),
  );
  install({ from: LIB, site, generator: generatorNamed("eleventy"), staticFolder: ".", slug });
  const eleventy = join(ROOT, "node_modules/@11ty/eleventy/cmd.cjs");
  const env = { ...process.env, ISOMINES_SLUG: slug };
  execFileSync(process.execPath, [eleventy, "--quiet", `--output=${output}`], {
    cwd: site,
    env,
    stdio: "inherit",
  });

  const problems = [...driftIn(join(output, "game-assets", slug)), ...brokenLinks(output)];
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

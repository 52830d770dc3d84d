// Works out which generator builds a site, and where our files go in it, or says why it cannot.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { textAt } from "./files.ts";
import { GENERATORS, type Generator } from "./generators.ts";
import { isInside, readReceipt } from "./receipt.ts";
import { type Layout, UnclearConfig } from "./sites/layout.ts";
import { adviceFor, otherGeneratorIn } from "./sites/others.ts";

function hasConfig(site: string, { name, configs }: Generator): boolean {
  const present = configs.filter((file) => existsSync(join(site, file)));
  // Other tools have a config.toml too.
  if (name === "hugo" && !present.some((file) => file.includes("hugo"))) {
    return present.some((file) => /baseURL|languageCode/i.test(textAt(join(site, file))));
  }
  return present.length > 0;
}

function isDependency(site: string, { name }: Generator): boolean {
  const packages = textAt(join(site, "package.json"));
  return packages.includes(name === "eleventy" ? '"@11ty/eleventy"' : `"${name}":`);
}

function candidatesFor(site: string): Generator[] {
  const configured = GENERATORS.filter((generator) => hasConfig(site, generator));
  if (configured.length > 0) return configured;
  // Eleventy needs no config at all.
  return GENERATORS.filter(
    (generator) => generator.name !== "html" && isDependency(site, generator),
  );
}

/** Where the generator of this source folder usually builds. Empty for any other folder. */
export function outputFoldersOf(site: string): string[] {
  const configured = GENERATORS.filter((generator) => hasConfig(site, generator));
  return configured.flatMap(({ usualOutput }) => usualOutput ?? []);
}

export function recognise(site: string): Generator {
  const other = otherGeneratorIn(site);
  if (other) {
    throw new Error(
      `${site} looks like a ${other.name} site, which gets no component. ${adviceFor(other)}\nIf another generator builds it, name that with --generator.`,
    );
  }
  const [only, second] = candidatesFor(site);
  if (only && !second) return only;
  const cause = second
    ? `looks like both ${only?.name} and ${second.name}`
    : "is no Astro, Eleventy, Hugo or Jekyll site";
  throw new Error(
    `${site} ${cause}. Name one with --generator, or use --generator html for any other site.`,
  );
}

/** The static folder of an earlier install, if they all used the same. */
function earlierStaticFolder(site: string): string | undefined {
  const folders = Object.keys(readReceipt(site).files).flatMap((path) => {
    const match = /^(?:(.*)\/)?game-assets\/[^/]+\/manifest\.json$/.exec(path);
    return match ? [match[1] ?? "."] : [];
  });
  return new Set(folders).size === 1 ? folders[0] : undefined;
}

/** With `--generator html`. A site that some generator builds does not publish its own root. */
function plainLayout(site: string, staticDir?: string): Layout {
  const other = otherGeneratorIn(site);
  const [generator] = candidatesFor(site);
  let staticFolder = staticDir ?? earlierStaticFolder(site);
  if (other && (other.obstacle || (!staticDir && (staticFolder ?? ".") === "."))) {
    throw new Error(`${site} looks like a ${other.name} site. ${adviceFor(other)}`);
  }
  staticFolder ??= generator ? configuredLayout(site, generator).staticFolder : ".";
  return { staticFolder, componentFolder: ".", base: "/" };
}

function configuredLayout(site: string, generator: Generator, staticDir?: string): Layout {
  if (!generator.readLayout) return plainLayout(site, staticDir);
  try {
    return generator.readLayout(site, staticDir);
  } catch (error) {
    if (!(error instanceof UnclearConfig)) throw error;
    if (staticDir !== undefined) {
      return {
        staticFolder: staticDir,
        componentFolder: ".",
        ...generator.usualFolders?.(staticDir),
      };
    }
    const earlier = earlierStaticFolder(site);
    if (earlier !== undefined) return configuredLayout(site, generator, earlier);
    throw new Error(
      `${error.message}\nGive the folder that is published as it is with --static-dir.`,
    );
  }
}

export function layoutOf(site: string, generator: Generator, staticDir?: string): Layout {
  const layout = configuredLayout(site, generator, staticDir);
  if (!isInside(layout.staticFolder)) {
    throw new Error(`the static folder ${layout.staticFolder} must be a path inside ${site}`);
  }
  if (!isInside(layout.componentFolder)) {
    throw new Error(
      `the component's folder ${layout.componentFolder} must be a path inside ${site}`,
    );
  }
  // A site may share its plugins with others, and the include does the same job.
  return isInside(layout.hookFolder ?? ".") ? layout : { ...layout, hookFolder: undefined };
}

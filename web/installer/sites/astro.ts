// Where things go in an Astro site.

import { posix } from "node:path";
import { endings, firstPresent, type Layout, UnclearConfig } from "./layout.ts";
import { readScript, settingOr } from "./script-config.ts";

export const ASTRO_CONFIGS = endings("astro.config", "mjs", "js", "ts", "mts", "cjs", "cts");

export function readAstro(site: string, staticDir?: string): Layout {
  const config = firstPresent(site, ASTRO_CONFIGS);
  const settings = readScript(config);
  const root = settingOr(settings, "root", ".");
  const publicDir = settingOr(settings, "publicDir", "public");
  const isKnown = root !== undefined && publicDir !== undefined;
  const staticFolder = staticDir ?? (isKnown ? under(root, publicDir) : undefined);
  if (staticFolder === undefined) {
    const name = root === undefined ? "root" : "publicDir";
    throw new UnclearConfig(`${config} computes ${name}`);
  }
  // A component can be imported from any folder, so a computed srcDir is no obstacle.
  const srcDir = settings.get("srcDir") ?? "src";
  return {
    staticFolder,
    componentFolder: posix.join(under(root ?? ".", srcDir), "components"),
    base: settingOr(settings, "base", "/"),
    origin: settings.get("site"),
    importRoot: root,
  };
}

/** An absolute path stays so, to be refused later. */
function under(root: string, folder: string): string {
  return posix.isAbsolute(folder) ? folder : posix.join(root, folder);
}

// Where things go in an Eleventy site: beside its config, since our plugin publishes them.

import { endings, firstPresent, type Layout, UnclearConfig } from "./layout.ts";
import { readScript, settingOr } from "./script-config.ts";

export const ELEVENTY_CONFIGS = [
  ".eleventy.js",
  ...endings("eleventy.config", "js", "mjs", "cjs"),
  ".eleventy.cjs",
];

function pathPrefixOf(site: string): string | undefined {
  try {
    return settingOr(readScript(firstPresent(site, ELEVENTY_CONFIGS)), "pathPrefix", "/");
  } catch (error) {
    if (error instanceof UnclearConfig) return undefined;
    throw error;
  }
}

export function readEleventy(site: string, staticDir?: string): Layout {
  if (staticDir) {
    throw new Error("an Eleventy site takes no --static-dir: its plugin publishes the game");
  }
  return { staticFolder: ".", componentFolder: ".", base: pathPrefixOf(site) };
}

// What the installer needs to know of a site, whichever generator builds it.

import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import picomatch from "picomatch";

/** Folders are given from the site's root. */
export interface Layout {
  /** The folder that is published as it is. */
  staticFolder: string;
  componentFolder: string;
  /** Where Hugo takes render hooks from, or Jekyll plugins. */
  hookFolder?: string;
  /** The scheme and host, if the config has them apart from the base path. */
  origin?: string;
  /** Why the generator would not publish a file of this path as it is. */
  objectionTo?(path: string): string | undefined;
  /** The site's base path or URL. Undefined when only running the config would tell. */
  base?: string;
  /** Where a bundler's imports start, if that is not the site's root. */
  importRoot?: string;
}

export const ROOT_LAYOUT: Layout = { staticFolder: ".", componentFolder: "." };

/** A config that cannot be read, so that it may or may not move a folder. */
export class UnclearConfig extends Error {}

/** One of each kind of file that a site must publish, to try its filters on. */
export const SAMPLE_PATHS = [
  "game-assets/slug/index.html",
  "game-assets/slug/embed.js",
  "game-assets/slug/assets/game.css",
  "game-assets/slug/assets/game.wasm",
  "play/slug/index.html",
];

export function endings(stem: string, ...all: string[]): string[] {
  return all.map((ending) => `${stem}.${ending}`);
}

/** The path of the first of these files that the site has. */
export function firstPresent(site: string, names: string[]): string | undefined {
  return names.map((name) => join(site, name)).find(existsSync);
}

/** Here `*` matches slashes too, as it does in Jekyll. */
export function matchesGlob(path: string, glob: string): boolean {
  return glob !== "" && picomatch.isMatch(path, glob, { bash: true, nonegate: true });
}

/** With a slash at each end. */
export function basePathOf({ base = "" }: Layout): string {
  return posix.join("/", base.replace(/^(\w+:)?\/\/[^/]*/, ""), "/");
}

/** Undefined unless the config says where the site is published. */
export function siteUrlOf(layout: Layout): string | undefined {
  const host = [layout.base, layout.origin].find((url) => /^https?:\/\/\w/.test(url ?? ""));
  const isKnown = layout.base !== undefined && host !== undefined && URL.canParse(host);
  return isKnown ? new URL(basePathOf(layout), host).href : undefined;
}

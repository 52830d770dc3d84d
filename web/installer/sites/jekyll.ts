// Where things go in a Jekyll site.

import { posix } from "node:path";
import { asText, asTexts, readTable, type Table } from "./data-config.ts";
import { endings, firstPresent, type Layout, matchesGlob, SAMPLE_PATHS } from "./layout.ts";

export const JEKYLL_CONFIGS = endings("_config", "yml", "yaml", "toml");

/** Jekyll takes a pattern both as a glob and as the start of a path. */
function matches(path: string, pattern: string): boolean {
  const fromSource = pattern.replace(/^\//, "");
  return path.startsWith(fromSource) || matchesGlob(path, fromSource);
}

/** The `exclude` pattern that would keep one of our files out of the built site. */
function harmfulExclusion(settings: Table): string | undefined {
  const included = asTexts(settings.include);
  const isIncluded = (path: string): boolean =>
    included.some((pattern) => matches(posix.basename(path), pattern));
  const atRisk = SAMPLE_PATHS.filter((path) => !isIncluded(path));
  return asTexts(settings.exclude)
    .filter((pattern) => pattern !== "" && !included.includes(pattern))
    .find((pattern) => atRisk.some((path) => matches(path, pattern)));
}

/** Bundlers give some of their chunks such names. */
function objectionTo(settings: Table, path: string): string | undefined {
  const included = asTexts(settings.include);
  const isHidden = (part: string): boolean =>
    /^[_#~]/.test(part) && !included.some((pattern) => matches(part, pattern));
  const hidden = path.split("/").find(isHidden);
  return hidden && `Jekyll would not publish it. Add "${hidden}" to include in its config`;
}

export function readJekyll(site: string, staticDir?: string): Layout {
  const config = firstPresent(site, JEKYLL_CONFIGS);
  const settings = readTable(config);
  const exclusion = harmfulExclusion(settings);
  if (exclusion !== undefined) {
    throw new Error(
      `${config} excludes "${exclusion}", so Jekyll would not publish the game. Narrow that pattern, so that it spares game-assets/ and play/.`,
    );
  }
  const source = staticDir ?? asText(settings.source) ?? ".";
  return {
    staticFolder: source,
    componentFolder: posix.join(source, asText(settings.includes_dir) ?? "_includes"),
    hookFolder: posix.join(source, asTexts(settings.plugins_dir)[0] ?? "_plugins"),
    base: asText(settings.baseurl) ?? "/",
    origin: asText(settings.url),
    objectionTo: (path) => objectionTo(settings, path),
  };
}

// Where things go in a Hugo site.

import { posix } from "node:path";
import { isInside } from "../receipt.ts";
import { asTable, asText, asTexts, readTable, type Table } from "./data-config.ts";
import {
  endings,
  firstPresent,
  type Layout,
  matchesGlob,
  SAMPLE_PATHS,
  UnclearConfig,
} from "./layout.ts";

function filesNamed(...stems: string[]): string[] {
  return stems.flatMap((stem) => endings(stem, "toml", "yaml", "yml", "json"));
}

export const HUGO_CONFIGS = filesNamed(
  "hugo",
  "config",
  "config/_default/hugo",
  "config/_default/config",
);

/** Hugo's keys are the same in any case. */
function lowerKeys(value: unknown): Table {
  const entries = Object.entries(asTable(value));
  return Object.fromEntries(entries.map(([key, inner]) => [key.toLowerCase(), inner]));
}

/** The settings of a production build, with `module.mounts` as `mounts`. */
function readSettings(site: string): Table {
  const read = (...stems: string[]): Table =>
    lowerKeys(readTable(firstPresent(site, filesNamed(...stems))));
  const layers = [read("hugo", "config")];
  for (const folder of ["config/_default", "config/production"]) {
    layers.push(read(`${folder}/hugo`, `${folder}/config`));
    // A file may be named after the one key that it sets.
    for (const key of ["module", "languages"]) {
      const table = read(`${folder}/${key}`);
      if (Object.keys(table).length > 0) layers.push({ [key]: table[key] ?? table });
    }
  }
  const mounts = layers.map((layer) => lowerKeys(layer.module).mounts).findLast(Array.isArray);
  return Object.assign({}, ...layers, { mounts });
}

interface Mount {
  source: string;
  target: string;
  included: string[];
  excluded: string[];
}

function mountOf(value: unknown): Mount {
  const table = lowerKeys(value);
  const folder = (name: string): string => posix.join(asText(table[name]) ?? "", ".");
  // `files` replaces the two older lists, and marks what it leaves out with "! ".
  const files = asTexts(table.files);
  const negated = files.filter((glob) => glob.startsWith("! "));
  return {
    source: folder("source"),
    target: folder("target").replace(/^\/|\/$/g, ""),
    included: [...asTexts(table.includefiles), ...files.filter((glob) => !negated.includes(glob))],
    excluded: [...asTexts(table.excludefiles), ...negated.map((glob) => glob.slice(2))],
  };
}

function admits({ included, excluded }: Mount, path: string): boolean {
  const matches = (glob: string): boolean => matchesGlob(path, glob.replace(/^\//, ""));
  return (included.length === 0 || included.some(matches)) && !excluded.some(matches);
}

/** Not a theme's or a package's folder, which an update would replace. */
function isAuthors(folder: string): boolean {
  return isInside(folder) && !/^(node_modules|themes|_vendor)\//.test(folder);
}

/** One mount under `static` or `layouts` takes away that root's usual folder. */
function mountsUnder(root: string, settings: Table, usualFolders: string[]): Mount[] {
  const all = Array.isArray(settings.mounts) ? settings.mounts.map(mountOf) : [];
  const own = all.filter(({ target }) => target.split("/")[0] === root);
  const folders = usualFolders.length > 0 ? usualFolders : [root];
  const mounts = own.length > 0 ? own : folders.map((source) => mountOf({ source, target: root }));
  return mounts.filter(({ source }) => isAuthors(source));
}

function noMount(root: string): Error {
  return new Error(
    `Hugo's config leaves no folder of this site from which "${root}" would take our files. Add a mount to it, with source "${root}" and target "${root}".`,
  );
}

/** Hugo's versions differ on whether these add to `static/` or replace it. */
function hasOtherStaticDirs(settings: Table): boolean {
  const hasAny = (table: Table): boolean =>
    Object.keys(table).some((key) => /^staticdir\d*$/.test(key));
  if (Object.values(asTable(settings.languages)).map(lowerKeys).some(hasAny)) return true;
  return hasAny(settings) && asTexts(settings.staticdir).length === 0;
}

function staticFolderOf(settings: Table): string {
  if (hasOtherStaticDirs(settings)) {
    throw new UnclearConfig(
      "Hugo's config has a staticDir that is empty, numbered or for one language",
    );
  }
  const usable = mountsUnder("static", settings, asTexts(settings.staticdir)).find(
    (mount) => mount.target === "static" && SAMPLE_PATHS.every((path) => admits(mount, path)),
  );
  if (!usable) throw noMount("static");
  return usable.source;
}

function shortcodeFolderOf(settings: Table): string {
  for (const mount of mountsUnder("layouts", settings, asTexts(settings.layoutdir))) {
    if (/^layouts\/_?shortcodes$/.test(mount.target) && admits(mount, "isomines.html")) {
      return mount.source;
    }
    if (mount.target === "layouts" && admits(mount, "shortcodes/isomines.html")) {
      return posix.join(mount.source, "shortcodes");
    }
  }
  throw noMount("layouts");
}

/** Undefined where only the shortcodes are mounted. Every version of Hugo reads this place. */
function hookFolderOf(settings: Table): string | undefined {
  const mount = mountsUnder("layouts", settings, asTexts(settings.layoutdir)).find(
    (it) => it.target === "layouts" && admits(it, "_default/_markup/render-codeblock-mines.html"),
  );
  return mount && posix.join(mount.source, "_default/_markup");
}

export function readHugo(site: string, staticDir?: string): Layout {
  const settings = readSettings(site);
  return {
    staticFolder: staticDir ?? staticFolderOf(settings),
    componentFolder: shortcodeFolderOf(settings),
    hookFolder: hookFolderOf(settings),
    base: asText(settings.baseurl) ?? "/",
  };
}

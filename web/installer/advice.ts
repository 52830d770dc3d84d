// What `install` tells the author to do next.

import { join, posix } from "node:path";
import { type Dialect, snippet } from "../embed/snippet.ts";
import { textAt } from "./files.ts";
import type { Generator } from "./generators.ts";
import { ELEVENTY_CONFIGS } from "./sites/eleventy.ts";
import type { Layout } from "./sites/layout.ts";
import type { Target } from "./targets.ts";

function indented(text: string): string {
  return text.replace(/^/gm, "  ");
}

function astroAdvice(site: string, layout: Layout, { info }: Target): string[] {
  // From the project's root, so that the line is the same in every file.
  const folder = posix.relative(layout.importRoot ?? ".", layout.componentFolder);
  const path = posix.join("/", folder, `${info.component}.astro`);
  const advice = [
    "In an .astro or .mdx page, first:",
    `  import ${info.component} from "${path}";`,
  ];
  const tsconfig = textAt(join(site, "tsconfig.json"));
  if (tsconfig === "" || tsconfig.includes("game-assets")) return advice;
  const scripts = posix.join(layout.staticFolder, "game-assets");
  const exclusion = `So that astro check passes over the game's scripts, add "${scripts}" to "exclude" in tsconfig.json.`;
  return [exclusion, ...advice];
}

function eleventyAdvice(site: string): string[] {
  const config = ELEVENTY_CONFIGS.map((name) => textAt(join(site, name))).join("\n");
  if (config.includes("isomines.cjs")) return [];
  const lines = config.includes("module.exports")
    ? 'eleventyConfig.addPlugin(require("./isomines.cjs"));'
    : 'import isomines from "./isomines.cjs"; // at the top\neleventyConfig.addPlugin(isomines);';
  return ["Add this to your Eleventy config:", indented(lines)];
}

/** As paragraphs. */
export function adviceOnUse(
  site: string,
  { name }: Generator,
  layout: Layout,
  target: Target,
): string[] {
  const { info, slug } = target;
  const base = posix.join("/", layout.base?.replace(/^(\w+:)?\/\/[^/]*/, "") ?? "", "/");
  const example = (dialect: Dialect): string =>
    indented(snippet(dialect, info.example, { info, slug, base }));

  const paragraphs: string[] = [];
  if (name === "astro") paragraphs.push(...astroAdvice(site, layout, target));
  if (name === "eleventy") paragraphs.push(...eleventyAdvice(site));
  paragraphs.push("Paste this into a post:", example(name));
  if (layout.base === undefined) {
    // A component finds the base path by itself. Plain HTML would have to guess.
    paragraphs.push(`The game also has a page of its own, at play/${slug}/ under your base path.`);
    if (name === "astro") {
      paragraphs.push("Your config computes that path. For a plain .md file's HTML, give --base.");
    }
    return paragraphs;
  }
  if (name === "astro") paragraphs.push("Or this into a plain .md file:", example("html"));
  return [...paragraphs, `The game also has a page of its own, at ${base}play/${slug}/`];
}

export function adviceOnRelays(relays: string[]): string {
  if (relays.length === 0) return "Rooms are off.";
  const origins = [...new Set(relays.map((relay) => new URL(relay).origin))].join(" ");
  return `Rooms use ${relays.join(" and ")}\nIf your site has a Content-Security-Policy, add this to its connect-src: ${origins}`;
}

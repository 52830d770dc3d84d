// What baking a page and baking a feed share: the site, and what has come of it so far.

import type { Element } from "domhandler";
import { firstSpoken } from "../embed/words.ts";
import type { Tree } from "../installer/files.ts";
import { slugOf } from "../installer/targets.ts";
import { SLUG } from "../shell/urls.ts";
import type { Board } from "./board.ts";
import { type Embed, optionOf } from "./embed.ts";
import { type Finding, inspect } from "./faults.ts";
import type { Games } from "./games.ts";
import { ancestorsOf } from "./html.ts";

const SCRIPT = /^(.*)game-assets\/([a-z0-9-]+)\/embed\.js$/;

export interface Baker {
  games: Games;
  /** The site's absolute URL, ending in a slash. Without it, links are relative. */
  site?: string;
  boards: number;
  findings: Finding[];
  /** The pictures that feeds name, by their paths in the site. */
  pictures: Tree;
  /** The fenced boards of the pages, by `textKey`. A feed may have lost their language. */
  fenced: Map<string, Embed["info"]>;
  /** The embeds of each page, by its path. A feed may have kept only the words of their links. */
  embeds: Map<string, Embed[]>;
}

/** A file of the built site. */
export interface Published {
  /** From the site's root, with forward slashes. */
  path: string;
  /** As messages name it. */
  file: string;
  text: string;
}

export function createBaker(games: Games, site?: string): Baker {
  return {
    games,
    site,
    boards: 0,
    findings: [],
    pictures: new Map(),
    fenced: new Map(),
    embeds: new Map(),
  };
}

/** From what an author typed. */
export function siteUrl(typed: string): string {
  const url = URL.canParse(typed.trim()) ? new URL(typed.trim()) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash) {
    throw new Error(`the site's address must be like https://example.org/blog/, not "${typed}"`);
  }
  return url.origin + url.pathname.replace(/(\/index\.html|\/)?$/, "/");
}

/** The way from a file to the site's root. */
export function rootFrom(path: string): string {
  return "../".repeat(path.split("/").length - 1) || "./";
}

export function textKey({ options }: Pick<Embed, "options">): string {
  return JSON.stringify([options.kind, options.level, options.game?.replace(/\s+/g, "")]);
}

/** A code block of a game that the site does not have was never meant for us, or cannot be played. */
export function isAvailable({ games: { installed } }: Baker, { info }: Embed): boolean {
  return installed.size === 0 || slugOf(installed, info) !== undefined;
}

/** The script that goes with an element, as a snippet has it. */
export function scriptBeside(node: Element): Element | undefined {
  let before = node.prev;
  while (before && before.type === "text") before = before.prev;
  const script = before as Element | null;
  return /\/embed\.js$/.test(script?.attribs?.src ?? "") ? (script as Element) : undefined;
}

/** `node` is where it stands in that file, if it stands anywhere. */
export function boardOf({ games, site }: Baker, path: string, embed: Embed, node?: Element): Board {
  const { info } = embed;
  const option = optionOf(embed);
  const around = (node ? ancestorsOf(node) : []).map(({ attribs }) => attribs.lang);
  const language = firstSpoken(option("lang"), around.find(Boolean)) ?? "en";

  const script = (node && scriptBeside(node)?.attribs.src) ?? "";
  const [, scriptRoot = "", scriptSlug] = SCRIPT.exec(script) ?? [];
  const slugs = [option("slug"), scriptSlug, slugOf(games.installed, info)];
  const slug = slugs.find((candidate) => SLUG.test(candidate ?? "")) ?? info.slug;
  const isOnOtherSite = /^(https?:)?\/\//.test(scriptRoot) && !games.installed.has(slug);
  const base = isOnOtherSite ? scriptRoot : (site ?? rootFrom(path));
  return { embed, place: { info, slug, base }, language, ...inspect(embed, games, language) };
}

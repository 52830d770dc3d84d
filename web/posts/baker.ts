// What baking a page and baking a feed share: the site, and what has come of it so far.

import type { Element } from "domhandler";
import { firstSpoken } from "../embed/words.ts";
import type { Tree } from "../installer/files.ts";
import { slugOf } from "../installer/targets.ts";
import { SLUG } from "../shell/urls.ts";
import type { Board } from "./board.ts";
import { type Embed, optionOf } from "./embed.ts";
import { type Finding, findingsOf, inspect } from "./faults.ts";
import type { Games } from "./games.ts";
import { ancestorsOf, childrenOf, slugInUrl } from "./html.ts";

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
  return { games, site, boards: 0, findings: [], pictures: new Map(), fenced: new Map() };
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

export function playLinksIn(node: Element): Element[] {
  return childrenOf(node).filter(({ name, attribs }) => name === "a" && slugInUrl(attribs.href));
}

export function boardOf(baker: Baker, published: Published, embed: Embed, node: Element): Board {
  const { info } = embed;
  const option = optionOf(embed);
  const around = ancestorsOf(node).map(({ attribs }) => attribs.lang ?? attribs["xml:lang"]);
  const language = firstSpoken(option("lang"), around.find(Boolean)) ?? "en";
  const { faults, picture } = inspect(embed, baker.games, language);

  const [, root, scripted] =
    /^(.*)game-assets\/([a-z0-9-]+)\/embed\.js$/.exec(scriptBeside(node)?.attribs.src ?? "") ?? [];
  const slug =
    [option("slug"), scripted, slugOf(baker.games.installed, info)].find((it) =>
      SLUG.test(it ?? ""),
    ) ?? info.slug;
  const isElsewhere = /^(https?:)?\/\//.test(root ?? "") && !baker.games.installed.has(slug);
  const base = isElsewhere ? (root ?? "") : (baker.site ?? rootFrom(published.path));

  baker.boards += 1;
  baker.findings.push(...findingsOf(published.file, embed, faults));
  return { embed, place: { info, slug, base }, language, picture };
}

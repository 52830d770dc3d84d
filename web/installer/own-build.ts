// Reads a game that an author has built, and refuses one that would not work in its place.

import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { unescape as decodePath } from "node:querystring";
import { DomUtils } from "htmlparser2";
import { type Html, isPage, parseHtml, spanOf } from "../posts/html.ts";
import { listFiles, type Tree } from "./files.ts";
import { basePathOf, type Layout } from "./sites/layout.ts";

export interface OwnBuild {
  /** Pages last, and `index.html` last of all, so that no page names what is not there yet. */
  files: Tree;
  title?: string;
  description?: string;
  /** The path of its `og:image`, if that is one of its files. */
  preview?: string;
}

interface Reference {
  url: string;
  line: number;
}

/** The attributes in which an element names a file that the page needs. */
const NEEDS: Record<string, string[]> = {
  script: ["src"],
  link: ["href"],
  img: ["src", "srcset"],
  source: ["src", "srcset"],
  audio: ["src"],
  video: ["src", "poster"],
  track: ["src"],
  iframe: ["src"],
  embed: ["src"],
  object: ["data"],
};
const FILE_LINK = /stylesheet|preload|icon|manifest/i;
const NO_FILE = /^([a-z][a-z0-9+.-]*:|\/\/|#|$)/i;
const UNBUILT = /\.(tsx?|jsx|vue|svelte)$/;
const IS_SOURCE = "which is source code. Build the game, and add its output, such as dist/.";
/** An import in an inline module, as Trunk and wasm-pack's examples write it. */
const INLINE_IMPORT = /\b(?:from|import)\s*["'](\.{0,2}\/[^"']+)["']/g;

function referencesOf({ elements, lines }: Html): Reference[] {
  return elements.flatMap((node) => {
    const { name, attribs } = node;
    if (name === "link" && !FILE_LINK.test(attribs.rel ?? "")) return [];
    const urls = (NEEDS[name] ?? []).flatMap((attribute) => {
      const value = attribs[attribute]?.trim() ?? "";
      const isList = attribute === "srcset" && !value.startsWith("data:");
      return isList ? value.split(",").map((item) => item.trim().split(/\s/)[0] ?? "") : value;
    });
    const script = name === "script" && attribs.type === "module" ? DomUtils.textContent(node) : "";
    urls.push(...[...script.matchAll(INLINE_IMPORT)].map(([, url = ""]) => url));
    const line = lines.at(spanOf(node)[0]);
    return urls.filter((url) => !NO_FILE.test(url)).map((url) => ({ url, line }));
  });
}

/** The path from the host's root that a browser would ask for. */
function requestFor(url: string, page: string, { elements }: Html): string {
  const base = elements.find(({ name, attribs }) => name === "base" && attribs.href)?.attribs.href;
  const { pathname } = new URL(url, new URL(base ?? "", `https://site.invalid${page}`));
  return decodePath(pathname);
}

/** `place` is the path from the host's root at which the build will be. */
function problemWith(request: string, place: string, files: Tree): string | undefined {
  const own = request.startsWith(place) ? request.slice(place.length) : undefined;
  if (own !== undefined && UNBUILT.test(own)) return IS_SOURCE;
  if (own !== undefined) {
    if (files.has(own) || files.has(posix.join(own, "index.html"))) return undefined;
    const alike = [...files.keys()].find((path) => path.toLowerCase() === own.toLowerCase());
    return `which is not in the build.${alike ? ` It has ${alike}, and hosts heed letter case.` : ""}`;
  }
  const meant = [...files.keys()].filter((path) => request.endsWith(`/${path}`));
  const [longest] = meant.sort((one, other) => other.length - one.length);
  if (longest === undefined) return "which is not in the build.";
  if (UNBUILT.test(longest)) return IS_SOURCE;
  return `so the build's base path is ${request.slice(0, -longest.length)}, but the game will be at ${place}. Build it with a relative base path, as with: vite build --base=./`;
}

function checkPages(folder: string, files: Tree, layout: Layout, slug: string): void {
  const problems: string[] = [];
  for (const [path, content] of files) {
    const objection = layout.objectionTo?.(path);
    if (objection) problems.push(`${join(folder, path)}: ${objection}`);
    if (!isPage(path)) continue;
    const html = parseHtml(String(content));
    for (const { url, line } of referencesOf(html)) {
      // Where only running the config would tell the site's base path, any is taken on trust.
      const typedBase =
        layout.base === undefined && new RegExp(`^(/.*)game-assets/${slug}/`).exec(url)?.[1];
      const place = `${typedBase || basePathOf(layout)}game-assets/${slug}/`;
      const problem = problemWith(requestFor(url, place + path, html), place, files);
      if (problem) problems.push(`${join(folder, path)}:${line}: it names ${url}, ${problem}`);
    }
  }
  if (problems.length > 0)
    throw new Error(`this build would not work:\n  ${problems.join("\n  ")}\nNothing was written.`);
}

export function readOwnBuild(folder: string, layout: Layout, slug: string): OwnBuild {
  // Such as .DS_Store, and what should never be published, such as .env.
  const paths = listFiles(folder).filter((path) => !posix.basename(path).startsWith("."));
  if (!paths.includes("index.html")) {
    const inner = paths.find((path) => path.endsWith("/index.html"));
    const hint = inner ? ` Did you mean ${join(folder, posix.dirname(inner))}?` : "";
    throw new Error(`${folder} has no index.html, so it is no built web game.${hint}`);
  }
  const rank = (path: string): number => Number(isPage(path)) + Number(path === "index.html");
  paths.sort((one, other) => rank(one) - rank(other));
  const files: Tree = new Map(paths.map((path) => [path, readFileSync(join(folder, path))]));
  checkPages(folder, files, layout, slug);

  const { elements } = parseHtml(String(files.get("index.html")));
  const meta = (key: string): string | undefined =>
    elements.find(
      ({ name, attribs }) => name === "meta" && (attribs.name ?? attribs.property) === key,
    )?.attribs.content;
  const title = elements.find(({ name }) => name === "title");
  const image = `/${meta("og:image") ?? "preview.png"}`;
  return {
    files,
    title: (title && DomUtils.textContent(title).trim()) || undefined,
    description: meta("description") ?? meta("og:description"),
    preview: paths.find((path) => image.endsWith(`/${path}`)),
  };
}

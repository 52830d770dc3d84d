// Which installation an element belongs to, on a page that has one game under several slugs.

import { SLUG } from "../shell/urls.ts";
import { isBefore } from "./page-order.ts";

/** The URL of the folder that holds a script. */
export function folderOf(script: string): string {
  return new URL(".", script).href;
}

/**
 * Every snippet holds a link to its play page, and comes with the script of the same slug. That
 * holds even while the script is still on its way.
 */
function folderOfSnippet(element: Element): string | undefined {
  const slug = /\/play\/([a-z0-9-]+)\//.exec(element.querySelector("a")?.pathname ?? "")?.[1];
  if (slug === undefined) return undefined;
  const script = [...document.scripts].find(({ src }) => src.includes(`/${slug}/embed.js`));
  return script && folderOf(script.src);
}

function folderOfLastScript(element: Element, folders: string[]): string | undefined {
  let last: string | undefined;
  for (const script of document.scripts) {
    if (!isBefore(script, element)) continue;
    last = folders.find((folder) => script.src.startsWith(folder)) ?? last;
  }
  return last;
}

/** `folders` are those whose embed.js has defined this element, or would have, the first first. */
export function folderFor(element: Element, folders: string[]): URL {
  const folder = folderOfSnippet(element) ?? folderOfLastScript(element, folders) ?? folders[0];
  const slug = element.getAttribute("slug")?.trim() ?? "";
  return new URL(SLUG.test(slug) ? `../${slug}/` : ".", folder);
}

/** Named in full, since some hosts serve no folders. */
export function playPageBeside(folder: URL): URL {
  return new URL(`../../play/${folder.pathname.split("/").at(-2)}/index.html`, folder);
}

// Which installation an element belongs to, on a page that has one game under several slugs.

/** The URL of the folder that holds a script. */
export function folderOf(script: string): string {
  return new URL(".", script).href;
}

/**
 * `folders` are those whose embed.js has run, the first one first. An element belongs to the one
 * that its `slug` names, or else to the last of their scripts before it, as in every snippet.
 */
export function folderFor(element: Element, folders: string[]): URL {
  let folder = folders[0] ?? "";
  for (const script of document.scripts) {
    const isBefore = script.compareDocumentPosition(element) === Node.DOCUMENT_POSITION_FOLLOWING;
    const own = folders.find((known) => script.src.startsWith(known));
    if (isBefore && own) folder = own;
  }
  const slug = element.getAttribute("slug")?.trim() ?? "";
  return new URL(/^[a-z0-9-]+$/.test(slug) ? `../${slug}/` : ".", folder);
}

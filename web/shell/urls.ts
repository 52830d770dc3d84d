// A game's two places in a site: `game-assets/<slug>/` and `play/<slug>/`.

export const SLUG = /^[a-z0-9-]+$/;

/** Whether a host has redirected one of the two pages to `…/<slug>`. */
export function lacksSlash({ pathname }: URL | Location): boolean {
  return /\/(game-assets|play)\/[a-z0-9-]+$/.test(pathname) && !pathname.endsWith("/index");
}

/**
 * The page to frame, in a game's folder. It is named in full, since some hosts serve no folders.
 * Others redirect it and drop the query. So give the frame its whole `src` as its `name` too, which
 * the page can read even from a sandbox or another origin.
 */
export function gamePageOf(folder: string | URL): URL {
  return new URL("index.html", folder);
}

/** `asset` is the URL of a game's folder, or of a file directly in it. */
export function playPageOf(asset: string | URL): URL {
  const url = new URL(asset);
  const parts = url.pathname.split("/");
  // Such a host may redirect a link that has the slash, and lose its query.
  if (lacksSlash(url)) return new URL(`../play/${parts.at(-1)}`, url);
  return new URL(`../../play/${parts.at(-2)}/`, url);
}

/** A link to the play page of the game that this script runs in. */
export function linkTo({ query, game }: { query: string[][]; game?: string }): string {
  const url = playPageOf(location.href);
  url.search = String(new URLSearchParams(query));
  if (game !== undefined) url.hash = `game=${encodeURIComponent(game)}`;
  return url.href;
}

/** What follows `#game=` in such a link. Undefined for any other text. */
export function linkedGame(text: string): string | undefined {
  const encoded = /^\s*https?:\/\/\S+#game=(\S+)\s*$/.exec(text)?.[1];
  return encoded && (new URLSearchParams(`=${encoded}`).get("") ?? "");
}

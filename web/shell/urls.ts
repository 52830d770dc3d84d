// A game's two places in a site: `game-assets/<slug>/` and `play/<slug>/`.

export const SLUG = /^[a-z0-9-]+$/;

/** `asset` is the URL of a game's folder, or of a file directly in it. */
export function playPageOf(asset: string | URL): URL {
  const slug = new URL(asset).pathname.split("/").at(-2);
  return new URL(`../../play/${slug}/`, asset);
}

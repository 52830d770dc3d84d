// What the element, the installer and the builder must agree on.

export const DEFAULT_SLUG = "isometric-minesweeper";

/** The element's attributes that choose a game, each with its URL parameter. */
export const PARAMETERS = {
  level: "level",
  columns: "width",
  rows: "height",
  mines: "mines",
  mode: "mode",
  seed: "seed",
  daily: "daily",
  lang: "lang",
  view: "view",
  kind: "kind",
} as const;

export type Attribute = keyof typeof PARAMETERS | "game" | "theme" | "start" | "id";

function box(ratio: string, least: number, most: number): string {
  return `display:block;width:100%;aspect-ratio:${ratio};min-height:${least}px;max-height:${most}px`;
}

/** Height follows from width alone, so a snippet can reserve it before any script runs. */
export const BOXES = {
  play: box("4/3", 510, 680),
  puzzle: box("5/3", 450, 520),
  figure: box("16/9", 400, 480),
};

/** The query and fragment that choose the same game on the play page or in a frame. */
export function gameAddress(
  attribute: (name: Attribute) => string | null | undefined,
  extra: Record<string, string> = {},
): string {
  const query = new URLSearchParams(extra);
  for (const [name, parameter] of Object.entries(PARAMETERS)) {
    const value = attribute(name as Attribute);
    if (typeof value === "string") query.set(parameter, value);
  }
  const game = attribute("game");
  return (`${query}` && `?${query}`) + (game ? `#game=${encodeURIComponent(game)}` : "");
}

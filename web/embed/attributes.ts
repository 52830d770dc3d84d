// What an element's attributes mean: its size, and the address of its game.

import type { Box, GameInfo } from "../shell/game-info.ts";

export function boxStyle({ ratio, minHeight, maxHeight }: Box): string {
  return `display:block;width:100%;aspect-ratio:${ratio};min-height:${minHeight}px;max-height:${maxHeight}px`;
}

/** The query and fragment that choose the same game on the play page or in a frame. */
export function gameAddress(
  info: GameInfo,
  attribute: (name: string) => string | undefined,
  extra: Record<string, string> = {},
): string {
  const query = new URLSearchParams(extra);
  for (const [name, parameter] of Object.entries(info.parameters)) {
    const value = attribute(name);
    if (value !== undefined) query.set(parameter, value);
  }
  const game = attribute("game");
  const search = String(query) === "" ? "" : `?${query}`;
  return game ? `${search}#game=${encodeURIComponent(game)}` : search;
}

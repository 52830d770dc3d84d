// What an element's attributes mean: its size, and the address of its game.

import type { Box, ElementInfo } from "../shell/game-info.ts";
import { firstSpoken } from "./words.ts";

/** `svh` does not change as a phone's toolbars slide, so nothing shifts while the reader scrolls. */
export function heightStyle({ minHeight, maxHeight }: Box, priority = ""): string {
  return `min-height:min(${minHeight}px,95svh)${priority};max-height:min(${maxHeight}px,95svh)${priority}`;
}

/** A figure of one position, in eight rows with slashes between. Each template has this rule too. */
export function isDiagram(kind?: string, game = ""): boolean {
  return kind === "figure" && game.split("/").length === 8 && !/[[\n]/.test(game.trim());
}

export function boxFor({ boxes }: ElementInfo, kind = "play", game?: string): Box {
  return (isDiagram(kind, game) ? boxes.diagram : undefined) ?? boxes[kind] ?? boxes.play;
}

export function boxStyle(box: Box): string {
  return `display:block;width:100%;aspect-ratio:${box.ratio};${heightStyle(box)}`;
}

/** The query and fragment that choose the same game on the play page or in a frame. */
export function gameAddress(
  info: ElementInfo,
  attribute: (name: string) => string | undefined,
  extra: Record<string, string> = {},
): string {
  const query = new URLSearchParams(extra);
  for (const [name, parameter] of Object.entries(info.parameters)) {
    const value = attribute(name);
    if (value !== undefined) query.set(parameter, value);
  }
  // HTML allows any language there, and the game only its own.
  if (!firstSpoken(attribute("lang"))) query.delete("lang");
  const game = attribute("game");
  const search = String(query) === "" ? "" : `?${query}`;
  return game ? `${search}#game=${encodeURIComponent(game)}` : search;
}

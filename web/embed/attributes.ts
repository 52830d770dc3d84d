// What an element's attributes mean: its size, and the address of its game.

import type { Box, ElementInfo } from "../shell/game-info.ts";
import { firstSpoken } from "./words.ts";

/** Gives an embed's attribute, and its `game` wherever that is written. */
export type Option = (name: string) => string | undefined;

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

export function gameQuery(
  info: ElementInfo,
  option: Option,
  extra?: Record<string, string>,
): URLSearchParams {
  const query = new URLSearchParams(extra);
  for (const [name, parameter] of Object.entries(info.parameters)) {
    const value = option(name);
    if (value !== undefined) query.set(parameter, value);
  }
  // HTML allows any language there, and the game only its own.
  if (!firstSpoken(option("lang"))) query.delete("lang");
  return query;
}

/** The query and fragment that choose the same game on the play page or in a frame. */
export function gameAddress(
  info: ElementInfo,
  option: Option,
  extra?: Record<string, string>,
): string {
  const query = String(gameQuery(info, option, extra));
  const game = option("game");
  return (query && `?${query}`) + (game ? `#game=${encodeURIComponent(game)}` : "");
}

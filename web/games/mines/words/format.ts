// Numbers and places as people read them.

import type { TileKey } from "bridge/mines";
import type { Words } from "./en.ts";

export function clockText(millis: number): string {
  const seconds = Math.floor(millis / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function secondsText(words: Words, millis: number, decimals = 2): string {
  return words.seconds((millis / 1000).toFixed(decimals));
}

/** People count columns and rows from 1. */
export function placeText(words: Words, [x, y]: TileKey): string {
  return words.place(x + 1, y + 1);
}

/** Joins the sentences that are there. */
export function sentences(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

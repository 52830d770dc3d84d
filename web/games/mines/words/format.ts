// Numbers and places as people read them.

import type { TileKey } from "bridge/mines";
import { clockText } from "../../../shell/words/format.ts";
import type { Words } from "./en.ts";

const MOST_PLAIN_SECONDS = 100;

/** As `92.34 s`, or for a longer time `20:43.37`. */
export function secondsText(words: Words, millis: number, decimals = 2): string {
  const seconds = (millis / 1000).toFixed(decimals);
  if (Number(seconds) < MOST_PLAIN_SECONDS) return words.seconds(seconds);
  const [whole, fraction] = seconds.split(".");
  return `${clockText(Number(whole) * 1000)}.${fraction}`;
}

/** People count columns and rows from 1. */
export function placeText(words: Words, [x, y]: TileKey): string {
  return words.place(x + 1, y + 1);
}

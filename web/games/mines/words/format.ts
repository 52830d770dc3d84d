// Numbers and places as people read them.

import type { TileKey } from "bridge/mines";
import type { Words } from "./en.ts";

const MOST_PLAIN_SECONDS = 100;

export function clockText(millis: number): string {
  const seconds = Math.floor(millis / 1000);
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (amount: number): string => String(amount % 60).padStart(2, "0");
  const larger = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${larger}:${twoDigits(seconds)}`;
}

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

/** Joins the sentences that are there. */
export function sentences(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

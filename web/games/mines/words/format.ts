// Numbers and places as people read them.

import type { Tile } from "../report.ts";
import { words } from "./index.ts";

export function clockText(millis: number): string {
  const seconds = Math.floor(millis / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function secondsText(millis: number, decimals = 2): string {
  return words.seconds((millis / 1000).toFixed(decimals));
}

/** Only a certainty reads as 0% or 100%. */
export function percent(risk: number): string {
  const certain = risk === 0 || risk === 1;
  return `${certain ? risk * 100 : Math.min(Math.max(Math.round(risk * 100), 1), 99)}%`;
}

/** People count columns and rows from 1. */
export function placeOf([x, y]: Tile): string {
  return words.place(x + 1, y + 1);
}

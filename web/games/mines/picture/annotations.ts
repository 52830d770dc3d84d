// An author's rings, letters and shading, as the attributes of those names write them.

import type { TileKey } from "bridge/mines";
import type { Option } from "../../../embed/attributes.ts";
import type { BadParameter } from "../../../shell/address.ts";

export const TINTS = ["yellow", "blue", "red"] as const;
export type Tint = (typeof TINTS)[number];

export interface Annotation {
  tile: TileKey;
  ring?: boolean;
  letter?: string;
  /** A tile that two groups share has both their tints. */
  tints: Tint[];
}

export const ANNOTATION_NAMES = ["rings", "letters", "shade"] as const;
type Name = (typeof ANNOTATION_NAMES)[number];

export interface Mistake extends BadParameter {
  name: Name;
  cause: "noTile" | "unreadable" | "tooMany" | "lacksTiles";
}

const MOST_ITEMS = 500;
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/** A tile, a block from one corner to the other, or a word. */
const ITEM = /(\d+) *, *(\d+)(?:[ )]*[-–][ (]*(\d+) *, *(\d+))?|[^\s,;:=()]+/g;
const LETTER = /^\D.?$/u;
const EXAMPLES: Record<Name, string> = {
  rings: "0,2 1,2",
  letters: "A=0,1 B=1,1",
  shade: "yellow, blue, red, 0,1 0,0-2,1",
};

/** The tiles that the board has in a block. None if a corner is off the board. */
function tilesIn([left, top]: TileKey, [right, bottom]: TileKey, rows: string[]): TileKey[] {
  const tiles: TileKey[] = [];
  if (!rows[top]?.[left] || !rows[bottom]?.[right]) return tiles;
  for (let y = Math.min(top, bottom); y <= Math.max(top, bottom); y++) {
    for (let x = Math.min(left, right); x <= Math.max(left, right); x++) {
      if (rows[y]?.[x] !== "-") tiles.push([x, y]);
    }
  }
  return tiles;
}

/** What cannot be read or has no tile is left out, and named in `mistakes`. */
export function readAnnotations(
  option: Option,
  rows: string[],
): { annotations: Annotation[]; mistakes: Mistake[] } {
  const byTile = new Map<string, Annotation>();
  const mistakes: Mistake[] = [];
  const everyTile = `0,0 … ${(rows[0]?.length ?? 0) - 1},${rows.length - 1}`;

  function annotationAt(tile: TileKey): Annotation {
    const annotation = byTile.get(String(tile)) ?? { tile, tints: [] };
    byTile.set(String(tile), annotation);
    return annotation;
  }

  function read(name: Name): void {
    const items = [...(option(name) ?? "").matchAll(ITEM)];
    const refuse = (cause: Mistake["cause"], value: string, allowed = EXAMPLES[name]): void => {
      mistakes.push({ name, cause, value: value.slice(0, 40), allowed });
    };
    if (items.length > MOST_ITEMS) {
      refuse("tooMany", option(name) ?? "", `≤ ${MOST_ITEMS}`);
      return;
    }
    const unusedLetters = [...ALPHABET].filter((letter) => !items.some(([it]) => it === letter));
    let tint: Tint = "yellow";
    let letter: string | undefined;

    for (const [item, left, top, right = left, bottom = top] of items) {
      if (left === undefined) {
        const named = TINTS.find((known) => known === item.toLowerCase());
        if (name === "shade" && named) tint = named;
        else if (name === "letters" && !letter && LETTER.test(item)) letter = item;
        else refuse("unreadable", item);
        continue;
      }
      const tiles = tilesIn([Number(left), Number(top)], [Number(right), Number(bottom)], rows);
      if (tiles.length === 0) refuse("noTile", item, everyTile);
      for (const annotation of tiles.map(annotationAt)) {
        if (name === "rings") annotation.ring = true;
        else if (name === "letters") annotation.letter = letter ?? unusedLetters.shift() ?? "?";
        else if (!annotation.tints.includes(tint)) annotation.tints.push(tint);
      }
      letter = undefined;
    }
    const [last = "", lastTile] = items.at(-1) ?? [];
    const endsInWord = lastTile === undefined && (last === letter || last.toLowerCase() === tint);
    if (endsInWord && name !== "rings") refuse("lacksTiles", last);
  }

  for (const name of ANNOTATION_NAMES) read(name);
  return { annotations: [...byTile.values()], mistakes };
}

/** The values that `readAnnotations` reads these from. */
export function writeAnnotations(annotations: Annotation[]): Record<Name, string> {
  const ordered = annotations.toSorted(
    ({ tile: one }, { tile: other }) => one[1] - other[1] || one[0] - other[0],
  );
  const tilesWith = (has: (annotation: Annotation) => unknown): string =>
    ordered
      .filter(has)
      .map(({ tile }) => String(tile))
      .join(" ");
  const letters = ordered.flatMap(({ tile, letter }) => (letter ? `${letter}=${tile}` : []));
  const groups = TINTS.flatMap((tint) => {
    const tiles = tilesWith(({ tints }) => tints.includes(tint));
    return tiles === "" ? [] : `${tint} ${tiles}`;
  });
  return {
    rings: tilesWith(({ ring }) => ring),
    letters: letters.sort().join(" "),
    shade: groups.join(" "),
  };
}

export function unusedLetter(annotations: Annotation[]): string | undefined {
  return [...ALPHABET].find((unused) => !annotations.some(({ letter }) => letter === unused));
}

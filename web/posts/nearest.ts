// The right name that a mistyped one is most like.

import leven from "leven";

/** Undefined where none is near enough to be what was meant. */
export function nearest(typed: string, names: string[]): string | undefined {
  const word = typed.trim().toLowerCase();
  const distanceTo = (name: string): number =>
    word.length > 2 && (name.startsWith(word) || word.startsWith(name)) ? 1 : leven(word, name);
  const [best] = names.toSorted((one, other) => distanceTo(one) - distanceTo(other));
  const allowed = word.length < 3 ? 1 : Math.max(2, Math.floor(word.length / 3));
  return best !== undefined && distanceTo(best) <= allowed ? best : undefined;
}

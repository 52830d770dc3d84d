// The right name that a mistyped one is most like.

import leven from "leven";

/** Words that share this many first letters are alike, however they go on. */
const STEM = 5;

function distance(word: string, name: string): number {
  const isCutShort = word.length > 1 && name.startsWith(word);
  const isExtended = name.length > 2 && word.startsWith(name);
  const sharesStem = word.length > STEM && name.startsWith(word.slice(0, STEM));
  if (word !== name && (isCutShort || isExtended || sharesStem)) return 0.5;
  // People seldom get the first letter wrong as well as another.
  return leven(word, name) * (word[0] === name[0] ? 1 : 2);
}

/** Undefined where none is near enough to be what was meant. */
export function nearest(typed: string, names: string[]): string | undefined {
  const word = typed.trim().toLowerCase();
  const [best] = names.toSorted((one, other) => distance(word, one) - distance(word, other));
  const allowed = word.length < 3 ? 1 : Math.max(2, Math.floor(word.length / 3));
  return best !== undefined && distance(word, best) <= allowed ? best : undefined;
}

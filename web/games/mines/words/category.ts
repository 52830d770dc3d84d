// The name of a place in the statistics.

import type { Logic } from "bridge/mines";
import { phrases } from "../../../shell/words/format.ts";
import type { Words } from "./en.ts";

/** Undefined for `any`, which is no choice. */
export function logicText(words: Words, logic: Logic = "any"): string | undefined {
  return logic === "any" ? undefined : words.withLogic(words.logics[logic] ?? logic);
}

/** From a key such as `expert:no-guess:hard`. A part that a later release added shows as it is. */
export function categoryText(words: Words, category: string): string {
  const [size = "", mode = "", logic] = category.split(":");
  const names: Record<string, string> = { ...words.levels, ...words.modes };
  return phrases(
    names[size] ?? size.replace("x", "×"),
    names[mode] ?? mode,
    logicText(words, logic as Logic | undefined),
  );
}

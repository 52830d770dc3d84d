// What a game's room chunk fetches besides itself: the wasm, and its words in one language.

import { sha256 } from "bridge/room";
import type { Language } from "../address.ts";
import { fetchWasm, instantiate } from "../wasm.ts";
import { inPageLanguage } from "../words/page-language.ts";
import { setSha256 } from "./relays/event.ts";

/** Of chunks that export `words`. */
type WordPaths = Record<Language, string>;

export async function download(paths: WordPaths): Promise<void> {
  await Promise.all([fetchWasm().then(instantiate), wordsFrom(paths)]);
  setSha256(sha256);
}

export async function wordsFrom<Words>(paths: WordPaths): Promise<Words> {
  const url = new URL(inPageLanguage(paths), import.meta.url);
  // A browser may remember that a module failed, so a retry of this script is one of those too.
  url.search = new URL(import.meta.url).search;
  return (await import(url.href)).words;
}

// The entry point of a game's `inspector.js`, which posters and builders load.

import * as inspector from "game-inspector";
import type { Language } from "../shell/address.ts";
import { elementOf } from "../shell/drawing.ts";
import { fetchWasm, instantiate } from "../shell/wasm.ts";
import type { Option } from "./attributes.ts";
import { labelled } from "./inspection.ts";

function pictureFor(option: Option, language: Language): Element | undefined {
  const { picture } = inspector.inspect(option, language);
  return picture && elementOf(labelled(picture, option));
}

// These are promises, since Safari mishandles an `await` in a module that is imported twice at once.

/** All that the game's `inspector.ts` exports, once it can be called. */
export const started: Promise<typeof inspector> = fetchWasm()
  .then(instantiate)
  .then(() => inspector);

export const pictures: Promise<typeof pictureFor> = started.then(() => pictureFor);

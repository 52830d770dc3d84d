// Modules that the build supplies to a game's page. Its bridge is in `paths` of tsconfig.json.

declare module "game.wasm" {
  /** Relative to the script. */
  const path: string;
  export default path;
}

/** A module that is bundled apart, to be loaded on demand. */
declare module "*?chunk" {
  /** Relative to the script. */
  const path: string;
  export default path;
}

/** A style sheet, as the text that a chunk adopts. */
declare module "*.css?text" {
  const text: string;
  export default text;
}

/** The part of miniquad's own `gl.js` that the wasm calls. */
declare module "miniquad" {
  export function loadMiniquad(): import("../shell/wasm.ts").Library;
}

/** The game's bridge, as the wasm itself needs it. */
declare module "bridge-glue" {
  export function __wbg_set_wasm(exports: WebAssembly.Exports): void;
}

/** The game's `inspector.ts`. */
declare module "game-inspector" {
  export const inspect: import("../embed/inspection.ts").Inspect;
}

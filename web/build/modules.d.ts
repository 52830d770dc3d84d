// Modules that the build supplies.

declare module "*.wasm" {
  /** Relative to the script. */
  const url: string;
  export default url;
}

/** miniquad's own `gl.js`, with these exports appended. */
declare module "miniquad" {
  export const importObject: { env: WebAssembly.ModuleImports };
  export function attach(exports: WebAssembly.Exports): void;
}

/** The glue that wasm-bindgen writes for `src/bridge.rs`. */
declare module "bridge-glue" {
  export function __wbg_set_wasm(exports: WebAssembly.Exports): void;
}

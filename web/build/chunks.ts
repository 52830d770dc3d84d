// `import path from "./module.ts?chunk"`: bundles that module apart, and gives its URL.
//
// esbuild's own splitting would move shared code into further files that the first screen waits
// for, and a failed import of one of those could not be tried again.

import { basename, join } from "node:path";
import type { Plugin } from "esbuild";
import { bundle } from "./bundle.ts";

/** `build` bundles the module at `source`, and returns the result's URL, relative to a script. */
export function chunkImports(build: (name: string, source: string) => Promise<string>): Plugin {
  return {
    name: "chunks",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /\?chunk$/ }, ({ path, resolveDir }) => ({
        path: join(resolveDir, path.replace("?chunk", "")),
        namespace: "chunk",
      }));
      onLoad({ filter: /./, namespace: "chunk" }, async ({ path }) => {
        const url = await build(basename(path, ".ts"), path);
        return { contents: `export default ${JSON.stringify(url)}` };
      });
    },
  };
}

/** `import text from "./sheet.css?text"`, for a chunk that brings its own styles. */
export function sheetImports(): Plugin {
  return {
    name: "sheets",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /\.css\?text$/ }, ({ path, resolveDir }) => ({
        path: join(resolveDir, path.replace("?text", "")),
        namespace: "sheet",
      }));
      onLoad({ filter: /./, namespace: "sheet" }, async ({ path }) => ({
        contents: await bundle(path),
        loader: "text",
      }));
    },
  };
}

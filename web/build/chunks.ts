// `import path from "./module.ts?chunk"`: bundles that module apart, and gives its URL.
//
// esbuild's own splitting would move shared code into further files that the first screen waits
// for, and a failed import of one of those could not be tried again.

import { basename, join } from "node:path";
import type { Plugin } from "esbuild";
import { bundle } from "./bundle.ts";

/** `add` takes a chunk, and returns its path in the game's folder. */
export function chunkImports(add: (name: string, content: Buffer) => string): Plugin {
  return {
    name: "chunks",
    setup(build) {
      build.onResolve({ filter: /\?chunk$/ }, ({ path, resolveDir }) => ({
        path: join(resolveDir, path.replace("?chunk", "")),
        namespace: "chunk",
      }));
      build.onLoad({ filter: /./, namespace: "chunk" }, async ({ path }) => {
        // With no plugins, so a chunk that imports the bridge fails here. It would get a second,
        // dead copy.
        const added = add(basename(path, ".ts"), await bundle(path));
        return { contents: `export default ${JSON.stringify(`../${added}`)}` };
      });
    },
  };
}

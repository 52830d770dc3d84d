// esbuild, set up for the browsers that we support.

import { join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { ROOT } from "./paths.ts";

/** The one file that an entry point becomes. */
export async function bundle(entry: string, options: BuildOptions = {}): Promise<Buffer> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    absWorkingDir: ROOT,
    nodePaths: [join(ROOT, "node_modules")],
    tsconfig: join(ROOT, "tsconfig.json"),
    bundle: true,
    minify: true,
    charset: "utf8",
    legalComments: "none",
    format: "esm",
    target: ["chrome111", "firefox115", "safari16.4"],
    // In a site that type-checks its scripts, ours would give hundreds of errors.
    banner: { js: "// @ts-nocheck" },
    logLevel: "silent",
    ...options,
    write: false,
  });
  return Buffer.from(outputFiles[0]?.contents ?? []);
}

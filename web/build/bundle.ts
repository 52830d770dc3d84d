// esbuild, set up for the browsers that we support.

import { join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { minify } from "terser";
import { ROOT } from "./paths.ts";

/** In a site that type-checks its scripts, ours would give hundreds of errors. */
const BANNER = "// @ts-nocheck";

/** For a script that a site's own build loads, whichever kind of module that is. */
export const FOR_NODE: BuildOptions = { platform: "node", format: "cjs", target: "node20" };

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
    banner: { js: BANNER },
    logLevel: "silent",
    ...options,
    write: false,
  });
  return Buffer.from(outputFiles[0]?.contents ?? []);
}

/** Another 3% off after gzip. It is slow, so it is only for what readers wait for. */
export async function bundleTightly(entry: string, options: BuildOptions): Promise<Buffer> {
  const script = String(await bundle(entry, options));
  const settings = {
    module: true,
    ecma: 2020,
    compress: { passes: 2 },
  } as const;
  const { code = "" } = await minify(script, {
    ...settings,
    format: { preamble: BANNER, comments: false },
  });
  return Buffer.from(code);
}

// The content of `game-assets/<slug>/`.

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Plugin } from "esbuild";
import { hashOf, type Tree, textAt } from "../installer/files.ts";
import { manifestOf } from "../installer/manifest.ts";
import { bundle } from "./bundle.ts";
import { checkImports } from "./imports.ts";
import { ROOT } from "./paths.ts";
import type { Wasm } from "./wasm.ts";

const MINIQUAD_EXPORTS = `
export { importObject };
export function attach(exports) { wasm_exports = exports; wasm_memory = exports.memory; }`;

/** Supplies the modules that `web/build/modules.d.ts` declares. */
export function suppliedModules({ glue, miniquad }: Wasm, wasmName: string): Plugin {
  const sources: Record<string, string> = {
    bridge: textAt(glue),
    miniquad: textAt(miniquad) + MINIQUAD_EXPORTS,
    // The script names its wasm, so its own hash covers both, and a mixed pair cannot load.
    "game.wasm": `export default ${JSON.stringify(wasmName)}`,
  };
  return {
    name: "supplied",
    setup(build) {
      const filter = /^(bridge|bridge-glue|miniquad|game\.wasm)$/;
      build.onResolve({ filter }, ({ path }) => ({
        path: path.replace("-glue", ""),
        namespace: "supplied",
      }));
      build.onLoad({ filter, namespace: "supplied" }, ({ path }) => ({ contents: sources[path] }));
    },
  };
}

export async function buildGame(wasm: Wasm, web = join(ROOT, "web")): Promise<Tree> {
  await checkImports(wasm);
  const source = (name: string): string => join(web, name);
  const tree: Tree = new Map();
  let page = textAt(source("shell/index.html"));
  const addHashed = (ending: string, content: Buffer): string => {
    const path = `assets/game-${hashOf(content).slice(0, 12)}.${ending}`;
    tree.set(path, content);
    page = page.replace(`"game.${ending}"`, `"${path}"`);
    return path;
  };
  const plugins = [suppliedModules(wasm, basename(addHashed("wasm", wasm.binary)))];
  addHashed("js", await bundle(source("games/mines/main.ts"), { plugins }));
  addHashed("css", await bundle(source("games/mines/style.css")));

  const posterCss = String(await bundle(join(web, "embed/poster.css")));
  tree.set(
    "embed.js",
    await bundle(join(web, "embed/element.ts"), {
      define: { POSTER_CSS: JSON.stringify(posterCss) },
    }),
  );
  tree.set("boot.js", await bundle(source("shell/boot.ts"), { format: "iife" }));
  tree.set("play.js", await bundle(source("shell/play/play.ts"), { format: "iife" }));
  tree.set("play.css", await bundle(source("shell/play/play.css")));
  tree.set(
    "notices.txt",
    Buffer.concat(["LICENSE", "NOTICES.md"].map((name) => readFileSync(join(ROOT, name)))),
  );
  tree.set("index.html", Buffer.from(page));
  return tree.set("manifest.json", manifestOf(tree));
}

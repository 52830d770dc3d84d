// The content of `game-assets/<slug>/`, from `web/games/<id>/` and the shell.

import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { hashOf, type Tree, textAt } from "../installer/files.ts";
import { manifestOf } from "../installer/manifest.ts";
import { fillIn } from "../installer/templates.ts";
import { bridgeModules } from "./bridge.ts";
import { bundle, bundleTightly, FOR_NODE } from "./bundle.ts";
import { chunkImports, sheetImports } from "./chunks.ts";
import { ROOT } from "./paths.ts";
import type { Wasm } from "./wasm.ts";

const HASH_DIGITS = 12;

export async function buildGame(wasm: Wasm, web = join(ROOT, "web")): Promise<Tree> {
  const { info } = wasm;
  const own = (name: string): string => join(web, "games", info.id, name);
  const shell = (name: string): string => join(web, "shell", name);
  const tree: Tree = new Map();

  function addHashed(stem: string, ending: string, content: Buffer): string {
    const path = `${stem}-${hashOf(content).slice(0, HASH_DIGITS)}.${ending}`;
    tree.set(path, content);
    return path;
  }

  /** It gets no bridge but its own. One that imports the game's fails to build, as it should. */
  async function addChunk(name: string, source: string): Promise<string> {
    const ownChunks = chunkImports((inner, path) => addChunk(`${name}-${inner}`, path));
    const plugins = [sheetImports(), ownChunks];
    const ownWasm = wasm.chunks[name];
    if (ownWasm) {
      const path = addHashed(`chunks/${name}`, "wasm", ownWasm.binary);
      plugins.push(await bridgeModules(ownWasm, `../${path}`));
    }
    return `../${addHashed(`chunks/${name}`, "js", await bundle(source, { plugins }))}`;
  }

  /** It has a wasm of its own if the descriptor names one, and else shares the game's. */
  async function addInspector(gameBinary: string): Promise<void> {
    const ownWasm = wasm.chunks.inspector;
    const path = ownWasm ? addHashed("chunks/inspector", "wasm", ownWasm.binary) : gameBinary;
    const plugins = [await bridgeModules(ownWasm ?? wasm, path)];
    const options = { plugins, alias: { "game-inspector": own("inspector.ts") } };
    const inNode = join(web, "posts/inspector-in-node.ts");
    tree.set("inspector.cjs", await bundle(inNode, { ...options, ...FOR_NODE }));
    if (!info.hasFence) return;
    tree.set("inspector.js", await bundle(join(web, "embed/inspector-in-page.ts"), options));
    const define = { GAME_INFO: JSON.stringify(info) };
    tree.set("fences.js", await bundle(join(web, "embed/fences-in-page.ts"), { define }));
  }

  // The page names what is in assets/, and its script names what is in chunks/.
  const binary = addHashed("assets/game", "wasm", wasm.binary);
  const plugins = [await bridgeModules(wasm, basename(binary)), chunkImports(addChunk)];
  const page = fillIn(textAt(shell("index.html")), {
    title: info.title,
    wasm: binary,
    script: addHashed("assets/game", "js", await bundleTightly(own("main.ts"), { plugins })),
    style: addHashed("assets/game", "css", await bundle(own("style.css"))),
    layout: textAt(own("layout.html")).trim(),
  });
  tree.set("index.html", Buffer.from(page));

  const define = {
    POSTER_CSS: JSON.stringify(String(await bundle(own("poster.css")))),
    GAME_TITLE: JSON.stringify(info.title),
  };
  tree.set("embed.js", await bundleTightly(own("element.ts"), { define }));
  tree.set("boot.js", await bundle(shell("boot.ts"), { format: "iife" }));
  tree.set("play.js", await bundle(shell("play/play.ts"), { format: "iife", define }));
  tree.set("play.css", await bundle(shell("play/play.css")));
  if (existsSync(own("inspector.ts"))) await addInspector(binary);
  if (existsSync(own("preview.jpg"))) tree.set("preview.jpg", readFileSync(own("preview.jpg")));
  const notices = ["LICENSE", "NOTICES.md"].map((name) => readFileSync(join(ROOT, name)));
  tree.set("notices.txt", Buffer.concat(notices));
  tree.set("manifest.json", manifestOf(info.id, tree));
  return tree;
}

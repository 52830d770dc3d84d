// A second game, as small as one can be: a button that counts. It follows "Adding a game" in
// docs/architecture.md, but for its Rust, and so shows that nothing else needs to know of it.

import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buildGame } from "../../web/build/game.ts";
import { writePackage } from "../../web/build/package.ts";
import { ROOT } from "../../web/build/paths.ts";
import { builtWasm, write } from "./builds.ts";

export const TOY = {
  id: "toy",
  slug: "toy",
  tag: "iso-toy",
  crate: "isomines-toy",
  chunkCrates: {},
  canvas: false,
  title: "Toy",
  description: "A button that counts.",
  component: "IsoToy",
  savePrefix: "toy:game",
  parameters: { stride: "step", lang: "lang" },
  colours: ["background", "accent"],
  boxes: { play: { ratio: "2/1", minHeight: 120, maxHeight: 200 } },
  example: { stride: "2" },
};

const FILES = {
  "info.ts": `export const TOY = ${JSON.stringify(TOY)};`,
  "layout.html": '<div id="alerts"></div><button id="board"></button>',
  "style.css": '@import "../../shell/style/shell.css";',
  "poster.css": '@import "../../embed/poster.css";',
  "ko.ts": 'export { shellWords as words } from "../../shell/words/ko.ts";',
  "element.ts": `
    import { defineGameElement } from "../../embed/define.ts";
    import { TOY } from "./info.ts";
    defineGameElement(TOY, { invitation: () => "Count", picture: () => document.createElement("i") });`,
  "main.ts": `
    import { createLoop } from "../../shell/loop.ts";
    import { startShell } from "../../shell/shell.ts";
    import { openSaveSlot } from "../../shell/storage/saves.ts";
    import { shellOptions } from "../../shell/storage/settings.ts";
    import { instantiate } from "../../shell/wasm.ts";
    import { shellWords } from "../../shell/words/en.ts";
    import { TOY } from "./info.ts";
    import ko from "./ko.ts?chunk";

    async function wire(shell) {
      await instantiate(await shell.wasm());
      const slot = openSaveSlot(shell, [], { version: 1, isValid: () => true });
      const state = () => ({ count: slot.read()?.count ?? 0 });
      const step = Number(shell.address.query.get("step") ?? 1);
      let report = state();
      const takeReport = () => { const taken = report; report = undefined; return taken; };
      const loop = createLoop({ takeReport, work: () => false });
      loop.start(({ count }) => { slot.write({ count }); shell.board.textContent = "Add"; });
      shell.board.onclick = () => loop.run(() => { report = { count: state().count + step }; });
      shell.ready({ state, newGame: () => slot.write({ count: 0 }), load: JSON.parse }, { state });
    }
    startShell({ info: TOY, settings: shellOptions(), english: shellWords, translations: { ko, ja: ko }, wire });`,
};

const EMPTY_WASM = Buffer.from([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);

/** Builds the package from sources that have the toy as well, and returns its folder. */
export async function packageWithToy(folder) {
  const web = join(folder, "source/web");
  cpSync(join(ROOT, "web"), web, { recursive: true });
  cpSync(join(ROOT, "package.json"), join(folder, "source/package.json"));
  write(join(web, "games/toy"), FILES);
  const list = readFileSync(join(web, "games/index.ts"), "utf8");
  const longerList = list.replace(/(GAMES: GameInfo\[\] = \[.*)\]/, "$1, TOY]");
  write(web, {
    "games/index.ts": `import { TOY } from "./toy/info.ts";\n${longerList}`,
    "glue.mjs": "export function __wbg_set_wasm() {}",
  });

  const wasm = {
    info: TOY,
    name: "toy",
    binary: EMPTY_WASM,
    glue: join(web, "glue.mjs"),
    chunks: {},
  };
  const games = { mines: await buildGame(builtWasm(), web), toy: await buildGame(wasm, web) };
  const lib = write(join(folder, "lib"), { "package.json": '{ "type": "module" }' });
  await writePackage(lib, games, web);
  return lib;
}

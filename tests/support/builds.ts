// The package's command, and other real builds of the package.

import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeTree } from "../../web/build/folders.ts";
import { buildGame } from "../../web/build/game.ts";
import { writePackage } from "../../web/build/package.ts";
import { LIB, ROOT } from "../../web/build/paths.ts";
import { readWasm } from "../../web/build/wasm.ts";
import { MINES } from "../../web/games/mines/info.ts";

export function isomines(args, lib = LIB, nodeFlags = []) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...nodeFlags, join(lib, "cli.js"), ...args],
    { encoding: "utf8" },
  );
  return { status, output: stdout + stderr };
}

export function write(folder, files) {
  writeTree(folder, new Map(Object.entries(files)));
  return folder;
}

export function builtWasm() {
  return readWasm(MINES);
}

/** Builds the package from changed sources: its New button shows `mark`, and its assets and dialogs differ. */
export async function otherBuild(folder, mark) {
  const web = join(folder, `source-${mark}`);
  cpSync(join(ROOT, "web"), web, { recursive: true });
  const edit = (path, change) =>
    writeFileSync(join(web, path), change(readFileSync(join(web, path), "utf8")));
  edit("shell/words/en.ts", (text) => text.replace('new: "New"', `new: "${mark}"`));
  edit("games/mines/style.css", (text) => `${text} .${mark} { color: red }`);
  edit("shell/ui/menu.ts", (text) => text.replace('"grid"', `"grid ${mark}"`));
  const wasm = builtWasm();
  const customSection = Buffer.from([0, mark.length + 1, mark.length, ...Buffer.from(mark)]);
  const game = await buildGame(
    { ...wasm, binary: Buffer.concat([wasm.binary, customSection]) },
    web,
  );
  const lib = write(join(folder, `lib-${mark}`), { "package.json": '{ "type": "module" }' });
  await writePackage(lib, { mines: game });
  return lib;
}

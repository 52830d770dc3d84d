import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brokenLinks } from "../../web/build/blog.ts";
import { replaceFolder } from "../../web/build/folders.ts";
import { buildGame } from "../../web/build/game.ts";
import { DIST, ROOT, WORK } from "../../web/build/paths.ts";
import { GAMES } from "../../web/games/index.ts";
import { listFiles } from "../../web/installer/files.ts";
import { builtWasm, write } from "../support/builds.ts";
import { expect, test } from "../support/fixtures.ts";
import { GAME } from "../support/server.ts";

test("the same source gives the same hashes, from any folder", async ({ folder }) => {
  cpSync(join(ROOT, "web"), folder, { recursive: true });
  const game = await buildGame(builtWasm(), folder);
  expect(String(game.get("manifest.json"))).toBe(
    readFileSync(join(DIST, GAME, "manifest.json"), "utf8"),
  );
  expect(builtWasm().binary.toString("latin1")).not.toMatch(/\.cargo|\.rustup/);
});

test("the build fails on a wasm import that the loader lacks", async () => {
  const wasm = builtWasm();
  const envNames = wasm.envNames.map((name) => name.replace("glClearColor", "glClearOther"));
  await expect(buildGame({ ...wasm, envNames })).rejects.toThrow("env.glClearOther");
});

test("a failed build leaves the last good one whole, and a good one leaves nothing stale", async () => {
  const output = join(WORK, "test-output");
  await replaceFolder(output, async (draft) => write(draft, { old: "" }));
  const failing = async (draft) => {
    write(draft, { half: "" });
    throw new Error("failed");
  };
  await expect(replaceFolder(output, failing)).rejects.toThrow("failed");
  expect(listFiles(output)).toEqual(["old"]);
  await replaceFolder(output, async (draft) => write(draft, { new: "" }));
  expect(listFiles(output)).toEqual(["new"]);
});

test("a missing file or a link from the root is a broken reference", ({ folder }) => {
  writeFileSync(
    join(folder, "index.html"),
    '<a href="./?a#b"></a><img src="gone.png"><a href="/index.html"></a>',
  );
  expect(brokenLinks(folder)).toEqual([
    "index.html: no file at gone.png",
    "index.html: no file at /index.html",
  ]);
});

test("only a game's own page names hashed files, and no template could mangle it", () => {
  const pages = listFiles(DIST).filter((path) => path.endsWith(".html"));
  const own = GAMES.map(({ slug }) => `game-assets/${slug}/index.html`).sort();
  expect(
    pages.filter((path) => /game-[0-9a-f]{12}/.test(readFileSync(join(DIST, path), "utf8"))),
  ).toEqual(own);
  for (const path of own) expect(readFileSync(join(DIST, path), "utf8")).not.toMatch(/\{[{%]/);
});

test("the package's types are written even if some game was never built", ({ folder }) => {
  const config = {
    extends: join(ROOT, "web/games/tsconfig.types.json"),
    compilerOptions: { paths: {}, outDir: "types" },
  };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  execFileSync(process.execPath, [
    join(ROOT, "node_modules/typescript/bin/tsc"),
    "--project",
    folder,
  ]);
  expect(listFiles(join(folder, "types"))).toContain("games/elements.d.ts");
});

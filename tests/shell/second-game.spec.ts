// All that a descriptor drives, tried with a game that the project does not have.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../web/build/paths.ts";
import { snippet } from "../../web/embed/snippet.ts";
import { listFiles } from "../../web/installer/files.ts";
import { isomines, write } from "../support/builds.ts";
import { expect, test } from "../support/fixtures.ts";
import { Player, start } from "../support/player.ts";
import { GAME, PLACE } from "../support/server.ts";
import { packageWithToy, TOY } from "../support/toy-game.ts";

test("it is installed, embedded and saved beside the minesweeper", async ({
  page,
  site,
  folder,
  errors,
}) => {
  const lib = await packageWithToy(folder);
  const toyPlace = { ...PLACE, info: TOY, slug: "toy" };
  const blog = write(join(folder, "blog"), {
    "eleventy.config.cjs":
      'module.exports = (config) => config.addPlugin(require("./isomines.cjs"));',
    "index.md": `<!doctype html><link rel="icon" href="data:,">\n\n${snippet("eleventy", { stride: "3" }, toyPlace)}\n\n${snippet("eleventy", {}, PLACE)}`,
  });
  expect(isomines(["install", blog, "--game", "all"], lib).output).toContain(
    `{% isotoy 'stride="2"' %}`,
  );
  execFileSync(join(ROOT, "node_modules/.bin/eleventy"), ["--quiet"], { cwd: blog });
  site.root = join(blog, "_site");

  await page.goto(site.url);
  const element = page.locator("iso-toy");
  await element.getByRole("button", { name: "Count" }).click();
  await (await Player.of(page, element.locator("iframe"))).choose("Add", "Add");
  // The toy's `load` throws, which must not hold up the calls after it.
  await expect(element.evaluate((game) => game.load("{"))).rejects.toThrow("JSON");
  await expect.poll(() => errors.splice(0)).toHaveLength(1);
  expect(await element.evaluate((game) => game.state())).toEqual({ count: 6 });
  expect((await element.boundingBox()).height).toBe(200);
  expect(site.requests.filter((path) => path.startsWith(GAME))).toEqual([`${GAME}embed.js`]);

  await (await start(page)).click([4, 4]);
  expect(await page.evaluate(() => Object.keys(localStorage).sort())).toEqual([
    "isomines:game:kind=play&id=%2Fblog%2F%401",
    "isomines:mines:layouts",
    "isomines:toy:game:id=%2Fblog%2F%401",
  ]);
  await page.goto(`${site.url}play/toy/`);
  await expect(page).toHaveTitle("Play Toy");
  expect(await (await Player.of(page, page.locator("iframe"))).state()).toEqual({ count: 0 });
});

test("the installer keeps two games apart", async ({ folder }) => {
  const lib = await packageWithToy(folder);
  const site = write(join(folder, "site"), { "hugo.toml": "" });
  const run = (command, ...flags) => isomines([command, site, ...flags], lib);
  const has = (...paths) => paths.map((path) => existsSync(join(site, path)));
  const shortcodes = ["layouts/shortcodes/isotoy.html", "layouts/shortcodes/isomines.html"];

  expect(run("install", "--game", "all", "--slug", "both").output).toContain("one game");
  run("install", "--game", "toy", "--slug", PLACE.slug);
  expect(readFileSync(join(site, shortcodes[0]), "utf8")).toContain("<iso-toy ");
  expect(run("install").output).toContain("Nothing to change");
  expect(isomines(["install", site]).output).toContain("this package has no toy");

  const before = listFiles(site);
  expect(run("install", "--game", "mines")).toEqual({
    status: 1,
    output: expect.stringContaining("holds toy, not mines"),
  });
  expect(listFiles(site)).toEqual(before);

  run("install", "--game", "mines", "--slug", "sweeper");
  expect(has(...shortcodes)).toEqual([true, true]);
  run("uninstall", "--game", "toy");
  expect(has(...shortcodes, `static/${GAME}`, "static/play/sweeper")).toEqual([
    false,
    true,
    false,
    true,
  ]);
  expect(run("uninstall", "--game", "toy").output).toContain("no record of toy");
  run("uninstall");
  expect(listFiles(site)).toEqual(["hugo.toml"]);
});

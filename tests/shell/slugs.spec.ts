// One game under several slugs.

import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { snippet } from "../../web/embed/snippet.ts";
import { listFiles } from "../../web/installer/files.ts";
import { isomines, otherBuild, write } from "../support/builds.ts";
import { expect, test } from "../support/fixtures.ts";
import { start } from "../support/player.ts";
import { GAME, PLACE } from "../support/server.ts";

const install = (site, flags, lib) =>
  isomines(["install", site, "--generator", "html", ...flags], lib);

test("each embed on a page gets the game of its own slug, and its own save", async ({
  page,
  site,
  folder,
}) => {
  site.root = write(join(folder, "site"), { "about.txt": "" });
  install(site.root, ["--slug", "one"]);
  install(site.root, ["--slug", "two"], await otherBuild(folder, "second"));
  const embed = (slug) => snippet("html", { level: "beginner" }, { ...PLACE, slug });
  const bare = (attributes = "") => `<iso-mines level="beginner" ${attributes}></iso-mines>`;
  await page.goto(
    site.page(embed("one") + embed("two") + bare() + bare('slug="one"') + embed("one")),
  );

  const slugs = ["one", "two", "two", "one", "one"];
  for (const [index, slug] of slugs.entries()) {
    const player = await start(page, index);
    expect(player.frame.url()).toContain(`/game-assets/${slug}/`);
    await expect(player.button("New game")).toHaveText(slug === "two" ? "second" : "New");
    expect(await player.status()).toBe("ready");
    await player.click([4, 4]);
  }
  await expect(page.locator("iso-mines").nth(1).locator("a").last()).toHaveAttribute(
    "href",
    /play\/two\//,
  );

  // An element that moves past another slug's script is still the game that it was.
  await page
    .locator("iso-mines")
    .nth(1)
    .evaluate((game) => document.body.append(game));
  await expect(page.locator("iframe").last()).toHaveAttribute("src", /game-assets\/two\//);
});

test("with no --game, install upgrades each slug that is there, and adds none", async ({
  folder,
}) => {
  const site = write(join(folder, "site"), { "about.txt": "" });
  install(site, ["--slug", "one"]);
  install(site, ["--slug", "two"]);
  rmSync(join(site, ".isomines.json"));
  const { output } = install(site, [], await otherBuild(folder, "second"));
  for (const slug of ["one", "two"])
    expect(output).toContain(`wrote game-assets/${slug}/index.html`);
  expect(listFiles(site).filter((path) => path.includes(PLACE.slug))).toEqual([]);
  expect(JSON.parse(readFileSync(join(site, "game-assets/two/manifest.json")))).toMatchObject({
    version: 1,
    game: "mines",
  });
  expect(isomines(["verify", site]).status).toBe(0);
});

test("--game takes an id in any case, or all, and names the choices for any other", ({
  folder,
}) => {
  expect(install(folder, ["--game", "mines", "--game", "checkers"])).toEqual({
    status: 1,
    output: expect.stringMatching(/no game is called "checkers"; choose from mines.*, or all/),
  });
  expect(listFiles(folder)).toEqual([]);
  expect(install(folder, ["--game", "all"]).output).toContain(`wrote play/${PLACE.slug}/`);
  expect(install(folder, ["--game", "Mines", "--game=mines"]).output).toContain(
    "Nothing to change",
  );
});

test("an embed keeps to its slug when that slug's script never runs", async ({
  page,
  site,
  folder,
}) => {
  site.root = folder;
  for (const slug of ["one", "two"]) install(folder, ["--slug", slug]);
  await page.route("**/two/embed.js", (route) => route.abort());
  const embed = (slug) => snippet("html", {}, { ...PLACE, slug });
  await page.goto(site.page(embed("one") + embed("two")));
  expect((await start(page, 1)).frame.url()).toContain("/game-assets/two/");
});

test("a copy of a game's folder is no installation", ({ folder }) => {
  install(folder, []);
  const copy = (name) =>
    cpSync(join(folder, GAME), join(folder, "game-assets", name), { recursive: true });
  copy("old.bak");
  write(folder, { "game-assets/old.bak/manifest.json": '{ "boot.js"' });
  rmSync(join(folder, ".isomines.json"));
  expect(install(folder, []).output).toContain("Nothing to change");
  copy("backup");
  expect(install(folder, []).output).toContain("Nothing to change");
});

// What the first release wrote, opened by this one.

import { cpSync } from "node:fs";
import { isomines } from "../support/builds.ts";
import { fixtureJson, fixturePath } from "../support/files.ts";
import { expect, test } from "../support/fixtures.ts";
import { Player, start } from "../support/player.ts";

const SAVES = fixtureJson("saves-v1.json");
const LINKS = fixtureJson("links-v1.json");

/** An assisted win no longer adds to Won, and its note says so. */
const reworded = (result) => result.replace("it sets no best time", "it adds no win or best time");

function setDay(page, day) {
  return page.addInitScript((day) => {
    Date.prototype.toISOString = () => `${day}T12:00:00.000Z`;
  }, day);
}

test("every released save opens at its address, as it was left", async ({ page, site, open }) => {
  await setDay(page, SAVES.day);
  await page.goto(site.page(""));
  await page.evaluate((storage) => Object.assign(localStorage, storage), SAVES.storage);
  for (const { name, address, status, rows, caption, result, previous } of SAVES.pages) {
    const player = await open(address);
    expect(await player.state(), name).toMatchObject({ status, rows });
    await expect(player.alert, name).toHaveCount(0);
    if (caption) await expect(player.caption, name).toHaveText(caption);
    if (result) expect(await page.locator(".outcome").innerText(), name).toBe(reworded(result));
    if (previous) {
      await player.choose("Resume previous game");
      await expect.poll(() => player.state(), name).toMatchObject(previous);
    }
  }
  // No ending was counted again, and no save was copied to another key.
  const storage = await page.evaluate(() => ({ ...localStorage }));
  expect(storage["isomines:statistics"]).toBe(SAVES.storage["isomines:statistics"]);
  const saveKeys = (keyed) => Object.keys(keyed).filter((key) => key.startsWith("isomines:game:"));
  expect(saveKeys(storage).sort()).toEqual(saveKeys(SAVES.storage).sort());
});

test("every released link opens the same board", async ({ page, site }) => {
  await setDay(page, LINKS.day);
  for (const { name, link, keys, status, rows } of LINKS.links) {
    await page.goto("about:blank");
    await page.goto(site.url + link);
    const player = await Player.of(page, page.locator("iframe"));
    for (const key of keys) await player.frame.locator("#board").press(key);
    expect(await player.state(), name).toMatchObject({ status, rows });
  }
});

test("a released site is upgraded under a reader's game, and uninstalled", async ({
  page,
  site,
  folder,
}) => {
  cpSync(fixturePath("site-v1"), folder, { recursive: true });
  site.root = folder;
  site.headersFor = () => ({ "cache-control": "no-store" });
  expect(isomines(["verify", folder]).status).toBe(0);
  await page.goto(`${site.url}post.html`);
  const before = await start(page);
  await before.click([4, 4]);
  const rows = await before.rows();

  // The site holds the component of each generator.
  for (const generator of ["astro", "eleventy", "hugo", "jekyll"]) {
    const flags = generator === "eleventy" ? [] : ["--static-dir", "."];
    const { status, output } = isomines(["install", folder, "--generator", generator, ...flags]);
    expect([status, output.includes("kept ")], output).toEqual([0, false]);
  }
  expect(isomines(["verify", folder]).status).toBe(0);
  await page.reload();
  expect(await (await start(page)).rows()).toEqual(rows);
  expect(site.requests.filter((path) => path.startsWith("404"))).toEqual([]);

  expect(isomines(["uninstall", folder]).output).not.toContain("kept ");
  expect(isomines(["verify", folder]).output).toContain("no installed game");
});

test("a field that a later release adds to a save outlasts a move in this one", async ({
  page,
  site,
  open,
}) => {
  const key = "isomines:game:kind=play";
  await page.goto(site.page(""));
  const extended = JSON.stringify({ ...JSON.parse(SAVES.storage[key]), later: "kept" });
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, extended]);
  await (await open()).choose("New game");
  const save = JSON.parse(await page.evaluate((key) => localStorage[key], key));
  expect(save).toMatchObject({ later: "kept", game: { unfinished: false } });
});

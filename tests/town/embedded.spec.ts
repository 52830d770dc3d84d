import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST, ROOT } from "../../web/build/paths.ts";
import { CSP, eventNames, recordEvents } from "../support/embeds.ts";
import { expect } from "../support/fixtures.ts";
import { PAY_DAY, startTown, TOWN_GAME, TOWN_SCRIPT, test } from "../support/town.ts";

test("it plays under a strict policy and in a sandbox, and the host hears of it", async ({
  page,
  site,
}) => {
  for (const [sandbox, headers] of [
    ["", { "Content-Security-Policy": CSP }],
    ['sandbox="allow-scripts"', { "Access-Control-Allow-Origin": "*" }],
  ]) {
    site.headersFor = (path) => (path.startsWith(TOWN_GAME) ? headers : {});
    await page.goto(site.page(`${TOWN_SCRIPT}<iso-town ${sandbox} players="2" level="hard">`));
    await recordEvents(page);
    const player = await startTown(page.locator("iso-town"));
    await player.send("library");
    await player.fastForward("({ status }) => status === 'finished'");
    await expect.poll(() => eventNames(page)).toEqual(["ready", "move", "lost"]);

    const call = (script) => page.evaluate(`document.querySelector("iso-town").${script}`);
    expect(await call("newGame()")).toMatchObject({ status: "playing", round: 1 });
    expect(await call(`load(\`${PAY_DAY}\`)`)).toMatchObject({ round: 3, household: 10 });
    await expect(call('load("town 9 players 1")')).rejects.toThrow("a newer Isomines");
    await expect(player.frame.evaluate('isomines.play("confirm")')).rejects.toThrow(
      "The game waits for you to sell buildings.",
    );
  }
});

test("a bad record says why, and a bad parameter is named", async ({ page, site, open }) => {
  const game = "town 1 players 2 seed 1 / send hall / send hall";
  await page.goto(site.page(`${TOWN_SCRIPT}<iso-town game="${game}"></iso-town>`));
  const embedded = await startTown(page.locator("iso-town"));
  await expect(embedded.alert).toContainText("“send hall”: It is full for this round.");
  await expect(embedded.frame.locator("#board")).toBeHidden();

  const player = await open("?players=5#game=%3Cb%3E");
  await expect(player.alert).toHaveText([/“5” is not a valid players/, /no game of Town/]);
  expect((await player.state()).players).toHaveLength(3);
});

test("the post's tables are as its text says, and the builder hands out only what plays", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}posts/town/index.html`);
  const payDay = await startTown(page.locator("#pay-day"));
  await expect(payDay.prompt).toContainText("Wages are 6 coins short.");
  const whole = await startTown(page.locator("#whole"));
  await expect(whole.frame.locator("#log li", { hasText: "You sold" })).toHaveCount(3);
  expect(await whole.status()).toBe("finished");

  await page.goto(`${site.url}builder/town/index.html`);
  const snippet = page.getByLabel("Snippet");
  await page.locator("[name=players]").selectOption("2");
  await expect(snippet).toHaveValue(/<iso-town players="2"/);
  await page.locator("[name=source]").selectOption("record");
  await page.locator("[name=game]").fill(`${PAY_DAY} / confirm`);
  await expect(page.locator("#verdict")).toContainText("to sell buildings");
  await expect(snippet).toHaveValue("");
  await page.locator("[name=game]").fill(PAY_DAY);
  await expect(snippet).toHaveValue(/build joinery goods/);
  await page.goto(site.page((await snippet.inputValue()).replaceAll('"/', '"/blog/')));
  expect(await (await startTown(page.locator("iso-town"))).state()).toMatchObject({ round: 3 });
});

test("the element and the game are within their sizes", () => {
  const size = (path) => gzipSync(readFileSync(join(DIST, TOWN_GAME, path))).length;
  const assets = readdirSync(join(DIST, TOWN_GAME, "assets")).map((name) => `assets/${name}`);
  const untilPlayable = ["index.html", "boot.js", ...assets].map(size);
  expect(size("embed.js")).toBeLessThanOrEqual(8000);
  expect(untilPlayable.reduce((sum, bytes) => sum + bytes)).toBeLessThanOrEqual(110_000);
});

test("the manual lists every card as the game prints it", async ({ page, open }) => {
  await (await open()).choose("Menu", "All cards");
  const faces = await page
    .locator("dialog .face")
    .evaluateAll((all) =>
      all.map((face) =>
        [".name", ".cost", ".worth", ".sentence"]
          .flatMap((part) => face.querySelector(part)?.textContent ?? [])
          .join("|"),
      ),
    );
  const rows = readFileSync(join(ROOT, "docs/town-cards.md"), "utf8")
    .split("\n")
    .filter((line) => /^\| `[a-z]/.test(line))
    .map((line) => line.split(/\s*\|\s*/).slice(2, -1));
  const printed = (cells) => (cells.length > 3 ? cells.slice(0, 3) : cells.slice(0, 1));
  expect(rows.map((cells) => [...printed(cells), cells.at(-1)].join("|"))).toEqual(faces);
});

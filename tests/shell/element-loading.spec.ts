// The element: when it loads its game, and what it does when that fails.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "../../web/build/paths.ts";
import { SCRIPT, typed } from "../support/embeds.ts";
import { expect, test } from "../support/fixtures.ts";
import { BOARD, Player, start } from "../support/player.ts";
import { GAME } from "../support/server.ts";

test.use({ viewport: { width: 720, height: 640 } });

test("only a small script loads until the reader presses Enter on the poster", async ({
  page,
  site,
}) => {
  await page.goto(site.page(`${SCRIPT}<iso-mines level="beginner"></iso-mines>`));
  await expect(page.getByRole("button", { name: "Play minesweeper" })).toBeVisible();
  expect(site.requests).toEqual(["page-0.html", `${GAME}embed.js`]);
  expect(gzipSync(readFileSync(join(DIST, GAME, "embed.js"))).length).toBeLessThanOrEqual(6000);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  const player = await Player.of(page, page.locator("iframe"));
  await player.press("Space");
  expect(await player.state()).toMatchObject({ width: 9, status: "playing" });
});

test("start=visible waits until it is scrolled to, and takes no focus", async ({ page, site }) => {
  await page.goto(
    site.page(`${SCRIPT}<div style="height:3000px"></div><iso-mines start="visible"></iso-mines>`),
  );
  await expect(page.getByRole("button")).toHaveCount(1);
  await expect(page.locator("iframe")).toHaveCount(0);
  await page.mouse.wheel(0, 4000);
  await Player.of(page, page.locator("iframe"));
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe("BODY");
});

test("a method rejects at once when the game cannot be downloaded", async ({ page, site }) => {
  await page.route("**/assets/*.js", (route) => route.abort());
  await page.goto(site.page(SCRIPT + typed(BOARD)));
  await expect(page.locator("iso-mines").evaluate((game) => game.state())).rejects.toThrow(
    "could not be downloaded",
  );
});

test("the second half of a double click on the poster digs nothing", async ({ page, site }) => {
  await page.goto(site.page(SCRIPT + typed(BOARD)));
  const player = await start(page);
  const { x, y } = await player.at([2, 2]);
  await page.mouse.move(x, y);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await player.status()).toBe("ready");
  await player.click([4, 4]);
  expect(await player.status()).toBe("playing");
});

test("a frame that does not load leaves the poster, with a retry and a link", async ({
  page,
  site,
}) => {
  const answers = {
    offline: (route) => route.abort("internetdisconnected"),
    missing: (route) => route.fulfill({ status: 404, body: "Not found" }),
    denied: (route) => withHeader(route, { "x-frame-options": "DENY" }),
    forbidden: (route) =>
      withHeader(route, { "content-security-policy": "frame-ancestors 'none'" }),
  };
  const withHeader = (route, headers) =>
    route.fulfill({ path: join(DIST, GAME, "index.html"), headers });
  await page.route(`**/${GAME}index.html*`, (route) =>
    answers[
      route
        .request()
        .url()
        .match(/%23(\w+)/)[1]
    ](route),
  );
  const embeds = Object.keys(answers).map((id) => `<iso-mines id="${id}" level="expert">`);
  embeds.push('<iso-mines slug="mistyped" lang="ja">');
  await page.goto(site.page(SCRIPT + embeds.map((tag) => `${tag}</iso-mines>`).join("")));
  const elements = page.locator("iso-mines");
  const errors = await elements.evaluateAll((games) =>
    Promise.all(games.map((game) => game.state().catch(String))),
  );
  expect(errors).toEqual(embeds.map(() => expect.stringContaining("did not load from")));
  await expect(page.getByRole("alert")).toHaveText([
    ...Array(4).fill("The game did not load."),
    "ゲームを読み込めませんでした。",
  ]);
  await expect(page.locator("iframe:visible")).toHaveCount(0);
  await expect(elements.first().getByRole("link")).toHaveAttribute("href", /play\/.*level=expert/);

  await page.unrouteAll();
  await elements.first().getByRole("button", { name: "Try again" }).click();
  const player = await Player.of(page, elements.first().locator("iframe"));
  await player.press("Space");
  expect(await player.status()).toBe("playing");
  await expect(elements.first().getByRole("alert")).toHaveCount(0);

  // The game reloads itself when it has lost its WebGL context.
  await page.route(`**/${GAME}index.html*`, answers.offline);
  await player.frame.evaluate(() => location.reload());
  await expect(elements.first().getByRole("button", { name: "Try again" })).toBeVisible();
});

test("a game of the first release counts as loaded, even one that then fails", async ({
  page,
  site,
}) => {
  site.root = "tests/fixtures/site-v1";
  await page.route("**/embed.js", (route) => route.fulfill({ path: join(DIST, GAME, "embed.js") }));
  await page.goto(site.page(SCRIPT + typed(BOARD).repeat(2)));
  await (await start(page)).click([4, 4]);

  await page.route("**/assets/*.js", (route) => route.abort());
  const second = page.locator("iso-mines").last();
  for (const _ of ["while it loads", "once it has failed"]) {
    await expect(second.evaluate((game) => game.state())).rejects.toThrow("not be downloaded");
  }
  await expect(second.frameLocator("iframe").getByRole("alert")).toBeVisible();
  await expect(page.locator("iframe:visible")).toHaveCount(2);
});

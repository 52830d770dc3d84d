// What the game does differently in someone else's page.

import { SCRIPT } from "../support/embeds.ts";
import { expect, test } from "../support/fixtures.ts";
import { BOARD, fingers, Player, start, withGame } from "../support/player.ts";
import { GAME } from "../support/server.ts";

const SPACE = '<div style="height:1500px"></div>';

test("an embed whose game cannot be read shows why, and no board until it is given one", async ({
  page,
  site,
}) => {
  await page.goto(site.page('<iso-mines game="*..&#10;.."></iso-mines>', SCRIPT));
  const player = await start(page);
  await expect(player.alert).toHaveText(/^This board cannot be shown.*Line 2/);
  await expect(player.frame.getByRole("button")).toHaveCount(0);
  await expect(player.frame.locator("canvas")).toBeHidden();
  expect(await player.state()).toMatchObject({
    rows: [],
    error: expect.stringContaining("Line 2"),
  });
  await page.locator("iso-mines").evaluate((game, rows) => game.load(rows), BOARD.join("\n"));
  await player.click([4, 4]);
  expect(await player.status()).toBe("playing");
  await expect(player.alert).toHaveCount(0);
});

test("an embed whose wasm does not arrive offers another try", async ({ page, site }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(site.page("<iso-mines></iso-mines>", SCRIPT));
  await page.getByRole("button").click();
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("alert")).toContainText("could not be downloaded");
  await page.unrouteAll();
  await frame.getByRole("button", { name: "Try again" }).click();
  await expect(frame.getByRole("button", { name: "Hint" })).toBeVisible();
});

test("an impossible position says so when it opens", async ({ open }) => {
  const player = await open(withGame(["mines: 1", "...", "151"]));
  await expect(player.alert).toContainText("impossible");
});

test("a post has one save, however its path is spelled, and finds either released one", async ({
  page,
  open,
}) => {
  const at = (path) => open(`?id=${encodeURIComponent(path)}`);
  await (await at("/post@1")).click([4, 4]);
  for (const path of ["/post/@1", "/post.html@1"]) {
    expect(await (await at(path)).status(), path).toBe("playing");
  }
  for (const path of ["/post/@2", "/posts/@1"]) {
    expect(await (await at(path)).status(), path).toBe("ready");
  }
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.includes("post%2F"));
    localStorage[key.replace("post%2F", "post")] = localStorage[key];
    localStorage.removeItem(key);
  });
  expect(await (await at("/post/@1")).status()).toBe("playing");
});

test.describe("on a phone that lies on its side", () => {
  test.use({ viewport: { width: 740, height: 340 }, hasTouch: true, isMobile: true });

  test("a zoomed board takes a swipe until its edge, and then the page does", async ({
    page,
    site,
  }) => {
    await page.goto(site.page(`<iso-mines level="expert"></iso-mines>${SPACE}`, SCRIPT));
    const [player, touch] = [await start(page), await fingers(page)];
    await player.button("Zoom in").tap();
    await player.button("Zoom in").tap();
    await expect(player.button("Fit the board")).toBeInViewport({ ratio: 1 });
    const swipeUp = () => touch.slide([{ x: 300, y: 220 }], [{ x: 300, y: 130 }]);
    const scrolled = () => page.evaluate(() => scrollY);
    const before = await player.at([15, 8]);
    await swipeUp();
    expect((await player.at([15, 8])).y).toBeLessThan(before.y - 30);
    expect(await scrolled()).toBe(0);
    for (let swipe = 0; swipe < 12 && (await scrolled()) === 0; swipe++) await swipeUp();
    expect(await scrolled()).toBeGreaterThan(0);
    expect(await player.status()).toBe("ready");
  });

  test("a puzzle's feedback is on screen with its board", async ({ page, site }) => {
    const puzzle = '<iso-mines kind="puzzle" game="mines: 3&#10;...&#10;...&#10;121"></iso-mines>';
    await page.goto(site.page(puzzle + SPACE, SCRIPT));
    const [player, touch] = [await start(page), await fingers(page)];
    await touch.tap(await player.at([0, 1]));
    await expect(player.caption).toContainText("That is wrong");
    await expect(player.caption).toBeInViewport({ ratio: 1 });
    await expect(player.button("Start over")).toBeInViewport({ ratio: 1 });
  });
});

test("a narrow figure shows its review's counts", async ({ page, site }) => {
  const record =
    "Isomines record 1\nBoard: mines1-5x5-4-642lko0kivb\n0.000 open 4,4\n1.000 open 4,0";
  const src = `${GAME}index.html?kind=figure${withGame(record)}`;
  await page.goto(site.page(`<iframe width="405" height="400" src="${src}"></iframe>`));
  const player = await Player.of(page, page.locator("iframe"));
  await player.choose("Review");
  await expect(player.frame.locator(".tally")).toBeInViewport({ ratio: 1 });
});

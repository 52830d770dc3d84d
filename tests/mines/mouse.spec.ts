import { expect, test } from "../support/fixtures.ts";
import { BOARD, layoutOf, Player, tilesOf, withGame } from "../support/player.ts";
import { PLAY } from "../support/server.ts";

const CASUAL = [10, 10, 14];

test("a game is won on the play page, on the board that the command line deals", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}${PLAY}?seed=7`);
  const player = await Player.of(page, page.locator("iframe"));
  const layout = layoutOf(7, CASUAL, [2, 3]);
  await player.click([2, 3]);
  await player.win(layout);
  expect(tilesOf(await player.rows(), /F/)).toEqual(tilesOf(layout, /\*/));
  await expect(player.frame.getByRole("heading", { name: "You won!" })).toBeVisible();
  expect(site.requests.filter((path) => path.startsWith("404"))).toEqual([]);
});

test("a reader finds the post, loses a game in it, and wins on a retry", async ({ page, site }) => {
  await page.setViewportSize({ width: 900, height: 900 });
  await page.goto(site.url);
  await page.getByRole("link", { name: "How to play" }).click();
  await page.locator("#first").scrollIntoViewIfNeeded();
  const player = await Player.of(page, page.locator("iframe"));
  await player.click([5, 5]);
  while ((await player.status()) === "playing")
    await player.click(tilesOf(await player.rows(), /\./)[0]);
  const rows = await player.rows();
  expect([tilesOf(rows, /X/).length, tilesOf(rows, /\*/).length]).toEqual([1, 13]);
  await player.choose("Retry this board");
  await player.win(rows.map((row) => row.replace("X", "*").replace(/\d/g, ".")));
});

test("left opens on release, right flags, and a flag does not open", async ({ page, open }) => {
  const player = await open(withGame(BOARD));
  await page.evaluate(() =>
    addEventListener("contextmenu", (event) =>
      Object.assign(window, { menu: !event.defaultPrevented }),
    ),
  );
  await player.click([0, 0], "right");
  await player.click([0, 0]);
  expect(await page.evaluate(() => window.menu)).toBe(false);
  const { x, y } = await player.at([1, 0]);
  await page.mouse.move(x, y);
  await page.mouse.down();
  expect((await player.rows())[0]).toBe("F....");
  await page.mouse.up();
  expect((await player.rows())[0]).toBe("F1...");
});

for (const way of ["left", "middle", "both"]) {
  test(`${way} chords, but only with the right number of flags`, async ({ page, open }) => {
    const player = await open(withGame(BOARD));
    const chord = async () => {
      if (way !== "both") return player.click([1, 0], way);
      for (const button of ["right", "left"]) await page.mouse.down({ button });
      for (const button of ["left", "right"]) await page.mouse.up({ button });
    };
    await player.click([1, 0]);
    await chord();
    expect((await player.rows())[0]).toBe(".1...");
    await player.click([0, 0], "right");
    await page.mouse.move(...Object.values(await player.at([1, 0])));
    await chord();
    expect((await player.rows()).slice(0, 2)).toEqual(["F11..", "221.."]);
    await expect(player.alert).toHaveCount(0);
  });
}

test("clicks within one frame are neither lost nor merged", async ({ page, open }) => {
  const player = await open(withGame(BOARD));
  const points = await Promise.all(
    [
      [0, 1],
      [1, 1],
      [2, 1],
      [3, 1],
    ].map((tile) => player.at(tile)),
  );
  const session = await page.context().newCDPSession(page);
  const events = points.flatMap((point) =>
    ["mousePressed", "mouseReleased"].map((type) => ({
      type,
      ...point,
      button: "left",
      clickCount: 1,
    })),
  );
  await Promise.all(events.map((event) => session.send("Input.dispatchMouseEvent", event)));
  expect((await player.rows())[1]).toBe("2211.");
});

for (const deviceScaleFactor of [1, 1.25, 2]) {
  test.describe(`at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });
    test("clicks hit a tile up to its corners, also after a resize", async ({ page, open }) => {
      const player = await open();
      await page.setViewportSize({ width: 613, height: 477 });
      const centre = await player.at([4, 4]);
      for (const [index, diagonal] of [
        [3, 3],
        [5, 3],
        [5, 5],
        [3, 5],
      ].entries()) {
        const beyond = await player.at(diagonal);
        await page.mouse.click(
          centre.x + (beyond.x - centre.x) * 0.45,
          centre.y + (beyond.y - centre.y) * 0.45,
          { button: "right" },
        );
        expect(tilesOf(await player.rows(), /F/)).toEqual(index % 2 ? [] : [[4, 4]]);
      }
      expect(await page.locator("canvas").evaluate((canvas) => canvas.width)).toBe(
        Math.round(613 * deviceScaleFactor),
      );
    });
  });
}

test("hovering changes the picture, and a number outlines its neighbours", async ({
  page,
  open,
}) => {
  const player = await open(withGame(BOARD));
  await player.click([1, 1]);
  const pictures = new Set();
  for (const { x, y } of [{ x: 1, y: 1 }, await player.at([1, 1]), await player.at([4, 4])]) {
    await page.mouse.move(x, y);
    pictures.add((await player.picture()).toString("base64"));
  }
  expect(pictures.size).toBe(3);
});

test("the level and a custom size are chosen in the HUD", async ({ page, open }) => {
  const player = await open();
  await player.choose(/Choose a level/, /^Expert/);
  expect(await player.state()).toMatchObject({ width: 30, height: 16, mines: 99 });
  await player.choose(/Choose a level/);
  for (const [name, value] of Object.entries({ Width: "６", Height: " 5", Mines: "22" }))
    await page.getByRole("textbox", { name }).fill(value);
  await player.choose("Start");
  await expect(player.alert).toContainText("1 to 21");
  await page.getByRole("textbox", { name: "Mines" }).fill("4");
  await player.press("Enter");
  expect(await player.state()).toMatchObject({ width: 6, height: 5, mines: 4, status: "ready" });
});

test("the largest board is dealt and cleared", async ({ open }) => {
  const player = await open("?width=255&height=255&mines=1&mode=classic&seed=1");
  await player.click([100, 100]);
  expect(await player.status()).toBe("won");
});

import { expect, PHONE, test } from "../support/fixtures.ts";
import {
  BOARD,
  DOUBLE_CLICK_MILLIS,
  fingers,
  layoutOf,
  Player,
  tilesOf,
  withGame,
} from "../support/player.ts";
import { GAME } from "../support/server.ts";

test.use(PHONE);

/** From corner to corner, however the board is turned. */
async function tileWidth(player) {
  const across = async (from, to) => Math.abs((await player.at(to)).x - (await player.at(from)).x);
  return Math.max(await across([0, 1], [1, 0]), await across([0, 0], [1, 1]));
}

test("casual is won by taps alone, with the switch for flags", async ({ page, open }) => {
  const [player, touch] = [await open("?seed=7"), await fingers(page)];
  const tap = async (tile) => touch.tap(await player.at(tile));
  const layout = layoutOf(7, [10, 10, 14], [2, 3]);
  const [mine] = tilesOf(layout, /\*/);
  await tap([2, 3]);
  await player.settle();
  await player.button("Flag").tap();
  await player.reload();
  await expect(player.button("Flag")).toHaveAttribute("aria-pressed", "true");
  await tap(mine);
  expect(tilesOf(await player.rows(), /F/)).toEqual([mine]);
  await player.button("Dig").tap();
  await player.win(layout, tap);
});

test("a long press flags, vibrates and never also opens", async ({ page, open }) => {
  await page.addInitScript(() =>
    Object.assign(navigator, { vibrate: () => Object.assign(window, { buzzed: true }) }),
  );
  const [player, touch] = [await open(withGame(BOARD)), await fingers(page)];
  await touch.down(await player.at([2, 2]));
  await expect.poll(async () => (await player.rows())[2]).toBe("..F..");
  await touch.up();
  expect(await player.state()).toMatchObject({
    status: "ready",
    rows: expect.arrayContaining(["..F.."]),
  });
  expect(await page.evaluate(() => window.buzzed)).toBe(true);
});

test("on expert a tap first zooms in, and drags and pinches open nothing", async ({
  page,
  open,
}) => {
  const [player, touch] = [await open("?level=expert&seed=1"), await fingers(page)];
  const fitted = await tileWidth(player);
  await touch.tap(await player.at([15, 8]));
  const zoomed = await tileWidth(player);
  expect(zoomed).toBeGreaterThanOrEqual(44);
  const before = await player.at([15, 8]);
  await touch.slide([{ x: 150, y: 300 }], [{ x: 210, y: 340 }]);
  expect((await player.at([15, 8])).x).toBeCloseTo(before.x + 60, 0);
  await touch.slide(
    [
      { x: 150, y: 300 },
      { x: 200, y: 300 },
    ],
    [
      { x: 125, y: 300 },
      { x: 225, y: 300 },
    ],
  );
  expect(await tileWidth(player)).toBeCloseTo(zoomed * 2, 0);
  expect(await player.status()).toBe("ready");
  await page.waitForTimeout(DOUBLE_CLICK_MILLIS);
  await touch.tap(await player.at([15, 8]));
  expect((await player.rows())[8][15]).toBe("0");
  await player.button("Fit the board").tap();
  expect(await tileWidth(player)).toBeCloseTo(fitted);
});

test("expert turns to stand upright, and a reload keeps the zoom until the next game", async ({
  page,
  open,
}) => {
  const [player, touch] = [await open("?level=expert&seed=1"), await fingers(page)];
  const corners = async () => [await player.at([0, 0]), await player.at([29, 0])];
  const fitted = await corners();
  expect(fitted[1].y - fitted[0].y).toBeGreaterThan(3 * Math.abs(fitted[1].x - fitted[0].x));
  const fittedWidth = await tileWidth(player);
  await player.press("Space");
  await touch.tap(await player.at([20, 5]));
  const zoomed = await corners();
  expect(zoomed).not.toEqual(fitted);
  const near = ({ x, y }) => ({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });
  await player.reload();
  expect(await corners()).toEqual(zoomed.map(near));
  await player.choose("New game");
  await player.reload();
  expect(await tileWidth(player)).toBeCloseTo(fittedWidth);
});

test("with the options, a tap on small tiles acts at once, and a flag gives way to a question mark", async ({
  page,
  open,
}) => {
  const [player, touch] = [await open("?level=expert"), await fingers(page)];
  await player.choose("Flag", "Menu", "Settings");
  await page.getByLabel("Tap to zoom").selectOption("Off");
  await page.getByLabel("Question marks").selectOption("On");
  await player.press("Escape");
  for (const appearance of ["flag", "question mark", "closed"]) {
    await touch.tap(await player.at([9, 4]));
    await expect(page.getByRole("status")).toContainText(`${appearance}, column 10, row 5`);
  }
});

test("a swipe over a board that fits scrolls the article, and a pinch zooms the board", async ({
  page,
  site,
}) => {
  await page.goto(
    site.page(
      `<iframe title="Game" width="340" height="510" src="${GAME}index.html"></iframe><div style="height:2000px"></div>`,
    ),
  );
  const [player, touch] = [await Player.of(page, page.locator("iframe")), await fingers(page)];
  const fitted = await tileWidth(player);
  await touch.slide(
    [
      { x: 150, y: 230 },
      { x: 210, y: 230 },
    ],
    [
      { x: 110, y: 230 },
      { x: 250, y: 230 },
    ],
  );
  expect(await tileWidth(player)).toBeGreaterThan(fitted * 1.5);
  await player.button("Fit the board").tap();
  await touch.slide([{ x: 180, y: 300 }], [{ x: 180, y: 160 }]);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(40);
  expect(await player.status()).toBe("ready");
});

/** Controls that are too small, cut off, or outside the page. */
function crampedControls(page) {
  return page.locator("button:visible, select:visible, input:visible").evaluateAll((controls) =>
    controls
      .filter((control) => {
        const { width, height, left, right } = control.getBoundingClientRect();
        const outside =
          !control.closest(".moves") && (left < 0 || right > document.documentElement.clientWidth);
        return (
          Math.min(width, height) < 43.9 || outside || control.scrollWidth > control.clientWidth + 1
        );
      })
      .map((control) => control.ariaLabel ?? control.textContent),
  );
}

for (const lang of ["en", "ko", "ja"]) {
  test(`the HUD holds in ${lang} from 280 px up`, async ({ page, open }) => {
    const player = await open(`?lang=${lang}&level=intermediate&seed=3`);
    await player.press("Space");
    for (const keys of [[], ["h", "h"]]) {
      await player.press(...keys);
      for (const width of [280, 320, 360, 410, 460, 600, 1400]) {
        await page.setViewportSize({ width, height: 600 });
        expect(await crampedControls(page), `at ${width} px`).toEqual([]);
      }
    }
    await page.setViewportSize({ width: 280, height: 600 });
    await open(`?lang=${lang}${withGame(BOARD)}`);
    await player.click([0, 0]);
    expect(await crampedControls(page)).toEqual([]);
    await page.locator(".end .choices button").nth(3).click();
    expect(await crampedControls(page)).toEqual([]);
    await page.locator("button.menu").click();
    expect(await crampedControls(page)).toEqual([]);
    await page.locator("dialog .grid button").first().click();
    expect(await crampedControls(page)).toEqual([]);
    await player.press("Escape");
    await page.locator("button.menu").click();
    await page.locator("dialog .grid button").nth(1).click();
    await expect(player.shelf).toHaveCount(2);
    expect(await crampedControls(page)).toEqual([]);
    await player.press("Escape");
    await page.locator("button.menu").click();
    await page.locator("dialog .grid button").last().click();
    await expect(page.getByRole("combobox")).toHaveCount(10);
    expect(await crampedControls(page)).toEqual([]);
  });
}

test("once the board fits again, the zoom buttons and their caption go", async ({ page, open }) => {
  const [player, touch] = [await open("?level=expert"), await fingers(page)];
  await touch.tap(await player.at([15, 8]));
  await expect(player.caption).toContainText("Zoomed in");
  const fit = page.locator(".zoom-tools .fit");
  await fit.tap();
  await expect(fit).toBeHidden();
  await expect(player.caption).not.toContainText("Zoomed in");
});

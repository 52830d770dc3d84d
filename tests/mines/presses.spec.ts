// A press counts on the board only if it was meant for it.

import { expect, PHONE, test } from "../support/fixtures.ts";
import { centreOf, DOUBLE_CLICK_MILLIS, fingers, tilesOf, withGame } from "../support/player.ts";

const EXPERT = "?level=expert&seed=12";
const NEEDLESS_GUESSES = [
  "Isomines record 1",
  "Board: mines1-5x5-4-642lko0kivb",
  "0.000 open 4,4",
  "1.000 open 4,0",
  "2.000 flag 0,0",
  "3.000 open 3,0",
];

test("a double click on Resume, Rotate or a level digs nothing, and a later click does", async ({
  page,
  open,
}) => {
  const player = await open(EXPERT);
  await player.click([0, 0]);
  const rows = await player.rows();
  await player.press("p");
  await player.button("Resume").dblclick();
  await expect(player.button("Resume")).toBeHidden();
  await player.choose("Menu");
  await player.button("Rotate").dblclick();
  expect(await player.rows()).toEqual(rows);

  await player.choose("Menu", "Choose a level");
  await page.waitForTimeout(DOUBLE_CLICK_MILLIS);
  const { x, y } = await centreOf(player.button(/^Intermediate/));
  await page.mouse.dblclick(x, y);
  expect(await player.state()).toMatchObject({ width: 16, status: "ready" });
  await page.waitForTimeout(DOUBLE_CLICK_MILLIS);
  await page.mouse.click(x, y);
  expect(await player.status()).toBe("playing");
});

test("a double click on Menu leaves it open, and one that the system counts slowly is one too", async ({
  page,
  open,
}) => {
  const player = await open(EXPERT);
  await player.click([0, 0]);
  await player.choose("Menu", "Pause");
  const rows = await player.rows();
  await page.waitForTimeout(DOUBLE_CLICK_MILLIS);
  await player.choose("Resume");
  await page.waitForTimeout(DOUBLE_CLICK_MILLIS);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await player.rows()).toEqual(rows);
  await player.button("Menu").dblclick();
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("a level that is chosen by key gives the board the focus, but not a second Enter", async ({
  page,
  open,
}) => {
  const player = await open();
  await player.choose("Menu", "Choose a level");
  await player.button(/^Beginner/).focus();
  // Held, so that the second comes at once on any machine.
  await Promise.all([page.keyboard.down("Enter"), page.keyboard.down("Enter")]);
  await page.keyboard.up("Enter");
  await expect(page.locator("#board")).toBeFocused();
  expect(await player.state()).toMatchObject({ width: 9, status: "ready" });
  await player.press("Space");
  expect(await player.status()).toBe("playing");
});

test("the zoom buttons stay under the pointer, and go once it has left", async ({ page, open }) => {
  const player = await open(`${EXPERT}&view=flat`);
  await player.press("+", "+");
  const { x, y } = await centreOf(player.button("Zoom out"));
  for (let click = 0; click < 3; click++) await page.mouse.click(x, y);
  await page.waitForTimeout(1500);
  await page.mouse.click(x, y);
  await expect(player.button("Zoom out")).toBeVisible();
  expect(await player.status()).toBe("ready");
  await page.mouse.move(10, 300);
  await expect(player.button("Zoom out")).toBeHidden();
});

test("on a board that fits, the tile under the release opens, however far it slid", async ({
  page,
  open,
}) => {
  const player = await open(`?view=flat${withGame(["*.*.*", ".....", "*.*.*"])}`);
  const [from, to] = [await player.at([0, 0]), await player.at([3, 1])];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
  expect(tilesOf(await player.rows(), /[^.]/)).toEqual([[3, 1]]);
});

test("a pen's barrel button flags, and its tip digs", async ({ page, open }) => {
  const player = await open(withGame(["*.*.*", ".....", "*.*.*"]));
  const session = await page.context().newCDPSession(page);
  async function pressPen(tile, button, buttons) {
    const pen = { ...(await player.at(tile)), button, pointerType: "pen", clickCount: 1 };
    await session.send("Input.dispatchMouseEvent", { type: "mousePressed", ...pen, buttons });
    await session.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...pen });
  }
  await pressPen([0, 0], "right", 2);
  await pressPen([1, 0], "left", 1);
  expect((await player.rows())[0]).toBe("F2...");
});

for (const [width, height] of [
  [1280, 720],
  [740, 340],
  [667, 375],
  [320, 568],
]) {
  test(`at ${width}×${height}, a review's buttons are whole, and none moves`, async ({
    page,
    open,
  }) => {
    await page.setViewportSize({ width, height });
    const player = await open(withGame(NEEDLESS_GUESSES));
    const buttons = page.locator(".transport button, .choices button:visible");
    const boxes = () => buttons.evaluateAll((all) => all.map((one) => one.getBoundingClientRect()));
    const before = await boxes();
    for (const name of ["Review", "Show the mistake", "Show the mistake", "Last move"]) {
      await player.choose(name);
      expect(await boxes(), name).toEqual(before);
      await expect(page.locator(".sentence")).toBeInViewport({ ratio: 1 });
    }
    for (const button of await buttons.all()) await expect(button).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".tally")).toBeInViewport({ ratio: 1 });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the dock's buttons hold still through a hint", async ({ page, open }) => {
    const player = await open("?level=beginner&seed=3");
    await player.press("Space");
    const buttons = page.locator("#dock button:visible");
    const boxes = () => buttons.evaluateAll((all) => all.map((one) => one.getBoundingClientRect()));
    const before = await boxes();
    for (const name of ["Hint", "Explain"]) {
      await player.button(name).tap();
      expect(await boxes(), name).toEqual(before);
    }
  });

  test("a double tap on Resume digs nothing", async ({ page, open }) => {
    const player = await open(withGame([".....", ".....", "..*..", ".....", "....."]));
    const touch = await fingers(page);
    await player.click([1, 1]);
    const rows = await player.rows();
    await player.press("p");
    await touch.doubleTap(await centreOf(player.button("Resume")));
    await expect(player.button("Resume")).toBeHidden();
    expect(await player.rows()).toEqual(rows);
  });
});

import { expect, test } from "../support/fixtures.ts";
import { BOARD, Player, tilesOf, withGame } from "../support/player.ts";
import { PLAY } from "../support/server.ts";

function arrows([fromX, fromY], [x, y]) {
  const along = (steps, forward, back) => Array(Math.abs(steps)).fill(steps > 0 ? forward : back);
  return [
    ...along(x - fromX, "ArrowRight", "ArrowLeft"),
    ...along(y - fromY, "ArrowDown", "ArrowUp"),
  ];
}

test("a game is won by keys alone, straight from the play page", async ({ page, site }) => {
  await page.goto(site.url + PLAY + withGame(BOARD));
  const player = await Player.of(page, page.locator("iframe"));
  let cursor = [2, 2];
  await player.win(BOARD, async (tile) => {
    await player.press(...arrows(cursor, tile), tile[0] % 2 ? "Space" : "Enter");
    cursor = tile;
  });
  await player.press("n");
  expect(await player.status()).toBe("ready");
});

test("the cursor follows a click, and Right leads right under every rotation and view", async ({
  open,
}) => {
  const player = await open();
  for (const key of "rrrrvrrr") {
    await player.press(key);
    await player.click([4, 4], "right");
    await player.press("f", "ArrowRight", "f");
    const [flag] = tilesOf(await player.rows(), /F/);
    expect(Math.abs(flag[0] - 4) + Math.abs(flag[1] - 4)).toBe(1);
    expect((await player.at(flag)).x).toBeGreaterThan((await player.at([4, 4])).x + 10);
    await player.press("u");
  }
});

test("the cursor stays in view when zoomed", async ({ open }) => {
  const player = await open("?level=expert");
  await player.press("+", "+", "+", ...arrows([15, 8], [29, 15]), "f");
  expect(tilesOf(await player.rows(), /F/)).toEqual([[29, 15]]);
  const { x, y } = await player.at([29, 15]);
  expect(x > 0 && x < 720 && y > 52 && y < 478).toBe(true);
});

test("no key reaches the game while a dialog is open, even one that has lost the focus", async ({
  page,
  open,
}) => {
  const player = await open(withGame(BOARD));
  await player.click([4, 4]);
  const rows = await player.rows();
  await player.choose("Menu");
  await player.tabOutOfDialog();
  await player.press("u", "Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await player.rows()).toEqual(rows);
});

test("letters work under an input method", async ({ page, open }) => {
  const player = await open();
  const session = await page.context().newCDPSession(page);
  for (const key of ["ㄹ", "Process"]) {
    await session.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      key,
      code: "KeyF",
      windowsVirtualKeyCode: 229,
    });
    await player.press("ArrowUp");
  }
  expect(tilesOf(await player.rows(), /F/)).toHaveLength(2);
});

test("a game is won from the accessibility tree alone", async ({ page, open }) => {
  const player = await open("?level=beginner&seed=12");
  const heard = async (...keys) => {
    await player.press(...keys);
    return page.getByRole("status").ariaSnapshot();
  };
  const placeIn = (text) => /column (\d+), row (\d+)/.exec(text).slice(1).map(Number);
  await page
    .getByRole("application", { name: "Minefield, 9 columns by 9 rows, 10 mines." })
    .focus();
  expect(await heard("Space")).toMatch(/Opened \d+ tiles\. blank, column 5, row 5/);
  expect(await heard("j", "s")).toMatch(/Right: .* Down: .* Left: /);
  for (let said = ""; !said.includes("You won"); ) {
    said = await heard("h");
    if (!/(Safe|Mine): /.test(said)) said = await heard("h");
    const [advice, verdict] = /(Safe|Mine): column \d+, row \d+/.exec(said);
    const here = placeIn(await heard("Escape", "s"));
    said = await heard(...arrows(here, placeIn(advice)), verdict === "Safe" ? "Space" : "f");
  }
  expect(await player.status()).toBe("won");
});

test("the cursor buttons play without a keyboard", async ({ page, open }) => {
  const player = await open(withGame(BOARD));
  await player.choose("Menu", "Settings");
  await page.getByLabel("Cursor buttons").last().selectOption("on");
  await player.choose("Close", "Left", "Flag", "Up", "Open", "Neighbours");
  await expect(page.getByRole("status")).toContainText("2, column 2, row 2. Up: closed.");
  await expect(page.getByRole("status")).toContainText("Down: flag.");
});

test("F2 starts anew, and so does Space after the end, unless it is held or doubled", async ({
  page,
  open,
}) => {
  const player = await open(withGame(BOARD));
  await player.click([4, 4]);
  await player.press("F2");
  expect(await player.status()).toBe("ready");

  await open(`?id=other${withGame(BOARD)}`);
  await player.press("ArrowLeft", "ArrowLeft");
  // The presses carry their own times, so the gaps are the same on any machine.
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  async function statusAfterSpace(seconds, autoRepeat = false) {
    const press = { type: "rawKeyDown", key: " ", timestamp: start + seconds, autoRepeat };
    await session.send("Input.dispatchKeyEvent", press);
    return player.status();
  }
  expect(await statusAfterSpace(0)).toBe("lost");
  expect(await statusAfterSpace(0.2)).toBe("lost");
  expect(await statusAfterSpace(2, true)).toBe("lost");
  expect(await statusAfterSpace(3)).toBe("ready");
  expect(await statusAfterSpace(3.2)).toBe("ready");
  expect(await statusAfterSpace(4)).not.toBe("ready");
});

test("Q notes a question mark, which is drawn, outlasts a reload and goes with another Q", async ({
  page,
  open,
}) => {
  const player = await open(withGame(BOARD));
  await player.click([4, 4]);
  await player.click([0, 0], "right");
  await player.press("f");
  const plain = await player.picture();
  await player.press("q");
  expect(await player.picture()).not.toEqual(plain);
  await player.reload();
  await player.press("s");
  await expect(page.getByRole("status")).toContainText("question mark, column 1, row 1");
  await player.press("q");
  await expect(page.getByRole("status")).toHaveText("closed, column 1, row 1.");
});

import { check } from "../support/axe.ts";
import { expect } from "../support/fixtures.ts";
import { DOUBLE_CLICK_MILLIS } from "../support/player.ts";
import { CLEARING, countDraws, isAt, test } from "../support/territory.ts";

test("a stage is cleared by keys in real time, keeps its best score, and leads to the next", async ({
  page,
  withClock,
}) => {
  const player = await withClock("?seed=1");
  await page.locator("canvas").click();
  await page.clock.runFor(500);
  expect(await player.state()).toMatchObject({ status: "ready", total: 1584, player: [22, 36] });

  await player.holdUntil("ArrowUp", isAt(22, 20));
  expect(await player.state()).toMatchObject({
    phase: "pushing",
    claimed: 0,
    path: [
      [22, 36],
      [22, 20],
    ],
  });
  await expect(player.caption).toContainText("Reach any edge");
  await player.holdUntil("w", isAt(22, 0));
  await expect(page.getByRole("meter")).toHaveAttribute("aria-valuenow", "50");
  await player.holdUntil("d", isAt(31, 0));
  await player.holdUntil("s", ({ status }) => status === "cleared");
  const { claimed, boundary, score } = await player.state();
  expect([claimed, boundary.length]).toEqual([31 * 36, 4]);
  await expect(player.banner).toContainText(
    `Cleared!${score.toLocaleString("en")} pointsYour best`,
  );

  await player.press("Enter");
  expect(await player.state()).toMatchObject({ status: "ready", stage: 2, lives: 3 });
  await expect(player.caption).toContainText("walker");
  await page.clock.resume();
  await player.choose(/Choose a stage/);
  await expect(player.button(/Meadow/)).toContainText(`✓ ${score.toLocaleString("en")}`);
});

test("Space turns back, and waiting on the edge loses every life to a walker", async ({
  page,
  withClock,
}) => {
  const player = await withClock("?stage=2&seed=1");
  await player.holdUntil("ArrowUp", isAt(24, 34));
  await player.press("Space");
  await player.runUntil(({ phase }) => phase === "on-path");
  expect(await player.state()).toMatchObject({ player: [24, 40], claimed: 0, lives: 3, path: [] });

  // A stall plays a quarter of a second, and draws once.
  while ((await player.status()) !== "lost") await page.clock.fastForward(250);
  await expect(player.caption).toContainText("A walker caught you on the edge.");
  await player.choose("Try again");
  expect(await player.state()).toMatchObject({ status: "ready", stage: 2, lives: 3 });
});

test("a double click on the main button does one thing", async ({ page, open }) => {
  const player = await open("?seed=1&pace=step");
  await player.steps(CLEARING);
  await player.press("t");
  for (const [pressed, next] of [
    ["Next stage", "Start"],
    ["Start", "Pause"],
    ["Pause", "Resume"],
  ]) {
    await player.button(pressed).dblclick();
    await expect(player.button(next)).toBeVisible();
    await page.waitForTimeout(DOUBLE_CLICK_MILLIS);
  }
  await expect(player.caption).toContainText("Press Enter");
});

test("a dragged mouse steers, the way that it looks in either view", async ({
  page,
  withClock,
}) => {
  const player = await withClock("?seed=1&view=iso");
  const { x, y } = await player.middle();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 30, y - 15);
  await player.runUntil(isAt(22, 30));
  await player.press("v");
  await page.mouse.move(x, y - 15);
  await player.runUntil(isAt(12, 30));
  await page.mouse.up();
  await page.clock.runFor(500);
  expect(await player.place()).toBe("12,30");
});

test("a gamepad starts, steers, turns back and pauses", async ({ page, withClock }) => {
  await page.addInitScript(() => {
    window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, window.pad];
  });
  const player = await withClock("?seed=1");
  const set = async (change) => {
    await page.evaluate(change);
    await page.clock.runFor(40);
  };
  await set("pad.axes = [-0.9, 0.3]");
  await player.runUntil(isAt(15, 36));
  await set("pad.axes = [0.1, 0]; pad.buttons[12].pressed = true");
  await player.runUntil(({ player: [, y] }) => y < 30);
  await set("pad.buttons[1].pressed = true");
  await player.runUntil(({ phase }) => phase === "on-path");
  await set("pad.buttons[9].pressed = true");
  expect(await player.state()).toMatchObject({ paused: true, claimed: 0, lives: 3 });
});

test("step by step, everything is spoken, and the buttons play as the keys do", async ({
  page,
  open,
}) => {
  const player = await open("?seed=1&pace=step");
  await player.press("l");
  await expect(player.voice).toHaveText(
    /^At 22, 36\. Up: 36 across the sand\. Right: edge for 22\. Left: edge for 22\. Boss: 12 right, 26 up.*0% claimed, and 70% needed\. 3 lives left\.$/,
  );
  await player.press("ArrowDown");
  await expect(player.voice).toContainText("No way there.");
  await player.steps("U1");
  await expect(player.voice).toContainText(
    /^Cutting\. At 22, 35\. Up: 35 across the sand\. Boss: .* from hitting you/,
  );

  await player.button("Step up").focus();
  await player.press("Enter", "Enter");
  await expect(player.button("Step up")).toBeFocused();
  await player.choose("Step left", "Wait");
  const waited = await player.state();
  expect(waited).toMatchObject({ player: [21, 33], tick: 20 });
  await page.waitForTimeout(300);
  expect(await player.state()).toEqual(waited);
  await player.choose("Turn back");
  expect(await player.place()).toBe("22,36");
});

test("a choice of pace or view wins over the URL after a reload, with the run kept", async ({
  open,
}) => {
  const player = await open("?seed=1&pace=step&view=iso");
  await player.steps("U3");
  await player.press("t", "v");
  await player.reload();
  expect(await player.state()).toMatchObject({ player: [22, 33], paused: true });
  await expect(player.button("Wait")).toBeHidden();
  await player.choose("Menu");
  await expect(player.button("Isometric")).toBeVisible();
});

for (const [reducedMotion, sweeps] of [
  ["reduce", false],
  ["no-preference", true],
]) {
  test(`turf ${sweeps ? "rises in a sweep" : "is there at once under reduced motion"}, and then drawing stops`, async ({
    page,
    withClock,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await page.addInitScript(countDraws);
    const player = await withClock("?seed=1&pace=step");
    await player.steps("U36");
    await page.clock.runFor(100);
    expect((await page.locator(".share").textContent()) === "50%").toBe(!sweeps);
    const early = await player.picture();
    await page.clock.runFor(2000);
    expect(early.equals(await player.picture())).toBe(!sweeps);
    await expect(page.locator(".share")).toHaveText("50%");
    await page.evaluate("draws = 0");
    await page.clock.runFor(2000);
    expect(await page.evaluate("draws")).toBe(0);
  });
}

for (const [query, menu] of [
  ["theme=light", "Menu"],
  ["theme=dark&lang=ko", "메뉴"],
  ["lang=ja", "メニュー"],
]) {
  test(`the page and its dialogs pass axe with ${query}`, async ({ page, open }) => {
    const player = await open(`?seed=1&pace=step&${query}`);
    await check(page, "ready");
    await player.steps(CLEARING);
    await check(page, "cleared");
    // The stages, and My games.
    for (const item of [0, 1]) {
      await player.choose(menu);
      await page.locator("dialog .grid button").nth(item).click();
      await expect(page.locator("dialog .sketch").first()).toBeVisible();
      await check(page, `dialog ${item}`);
      await player.press("Escape");
    }
  });
}

test("after several sweeps, the island looks as it does when it is drawn afresh", async ({
  page,
  withClock,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const player = await withClock("?seed=1&pace=step&view=iso");
  await player.steps("U5 L22 U20 R5 U11");
  await page.clock.runFor(100);
  await player.steps("R3 D36");
  await page.clock.runFor(2000);
  const swept = await player.picture();
  await player.reload();
  await player.press("Enter");
  await page.clock.runFor(100);
  expect(swept.equals(await player.picture())).toBe(true);
});

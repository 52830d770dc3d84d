// The school: a lesson, a drill from a lost game, puzzles and a rush.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../web/build/paths.ts";
import { check } from "../support/axe.ts";
import { eventNames, recordEvents, SCRIPT } from "../support/embeds.ts";
import { fileOf } from "../support/files.ts";
import { expect, PHONE, test } from "../support/fixtures.ts";
import { layoutOf, start, tilesOf } from "../support/player.ts";
import { answersOf, answerWrongly, solve } from "../support/school.ts";

const DAY = 86_400_000;
const KEY = "isomines:mines:school";
const STORED = join(ROOT, "tests/fixtures/school-v1.json");

const panelOf = (player) => player.frame.getByRole("region", { name: "School" });

async function enter(player, ...names) {
  await player.choose("Menu", /^School/, ...names);
  await expect(panelOf(player)).toBeVisible();
}

test("a lesson is done by mouse and by keys, is kept, and leaves the game as it was", async ({
  page,
  open,
}) => {
  const player = await open("?seed=7");
  await player.choose("Learn", "Close");
  await player.click([4, 4]);
  const game = await player.rows();
  await enter(player, /^Course Next lesson/);
  await expect(panelOf(player)).toContainText(/One number.*1 of 4.*A number counts/);
  await check(page, "a lesson");

  await player.choose("Mine");
  await player.click([1, 2]);
  await expect(player.caption).toContainText(/^That is wrong\..*the ✓ tile is safe/);
  await expect(page.getByRole("status")).toContainText(/^That is wrong/);
  await player.choose("Safe");
  await solve(player);
  await expect(player.button("Next")).toBeFocused();
  await player.press("Enter");
  await expect(panelOf(player)).toContainText("2 of 4");
  await expect(page.getByRole("status")).toContainText("One number, 2 of 4.");
  await expect(player.button("Safe")).toHaveAttribute("aria-pressed", "true");
  const second = await player.rows();
  await player.press("n", "F2");
  expect(await player.rows()).toEqual(second);

  await player.reload();
  expect(await player.rows()).toEqual(game);
  await enter(player, /^Course Next lesson/);
  for (const next of ["Next", "Next", "Next lesson"]) {
    await solve(player);
    await player.choose(next);
  }
  await expect(panelOf(player)).toContainText("Corners");
  await player.choose("School");
  for (const tab of ["Today", "Patterns", "Course"]) {
    await player.choose(tab);
    await check(page, tab);
  }
  await expect(player.button(/^One number/)).toContainText("Done");
  await player.choose("Close", "Leave");
  await expect(panelOf(player)).toBeHidden();
  expect(await player.rows()).toEqual(game);
});

test("a lost game comes back as a drill, turned another way each day", async ({ page, open }) => {
  const player = await open("?level=intermediate&seed=4");
  await player.click([8, 8]);
  await player.click(tilesOf(layoutOf(4, [16, 16, 40], [8, 8]), /\*/)[3]);
  await player.choose("Practise");
  await expect(panelOf(player)).toContainText(/Your drills.*1 of 1.*You guessed here/);
  const first = await player.rows();
  await solve(player);
  await expect(panelOf(player)).toContainText("It comes back in 1 day.");
  await player.choose("Done");
  await expect(player.button(/^Your drills/)).toContainText("All done for now");

  await page.clock.setSystemTime(Date.now() + DAY);
  await open();
  await player.choose("1 drill due");
  await expect(panelOf(player)).toBeVisible();
  const second = await player.rows();
  const symbols = (rows) => [...rows.join("").replaceAll("-", "")].sort();
  expect([second.join() === first.join(), symbols(second)]).toEqual([false, symbols(first)]);
  await answerWrongly(player);
  await player.choose("School", "Patterns");
  await expect(player.button(/^One number/)).toContainText("1 of 2 right · 1 slip in your games");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a rating follows the answers, and a double tap on Next skips nothing", async ({
    page,
    open,
  }) => {
    const player = await open();
    await enter(player, /^Puzzles/);
    for (const { tile, isMine } of await answersOf(player)) {
      await player.button(isMine ? "Mine" : "Safe").tap();
      const { x, y } = await player.at(tile);
      await page.touchscreen.tap(x, y);
    }
    await expect(panelOf(player)).toContainText(/Rating \d+ \(\+\d+\)/);
    await player.button("Next").dblclick();
    await expect(panelOf(player)).toContainText(/Rating \d+ \(\+\d+\) Skip/);
    await player.choose("Hint");
    await expect(panelOf(player)).toContainText(/Rating \d+ \(−\d+\)/);
  });
});

test("a rush goes on by itself, and ends with its time", async ({ page, open }) => {
  await page.clock.install();
  const player = await open();
  await enter(player, /^Rush/);
  await expect(player.button("Hint")).toBeDisabled();
  await solve(player);
  await expect(panelOf(player)).toContainText("1 solved");
  await expect(player.caption).toContainText("can be worked out");
  await answerWrongly(player);
  await expect(panelOf(player)).toContainText("2 lives left");
  await page.clock.fastForward("03:00");
  await expect(page.getByRole("dialog")).toContainText(
    "Time is up. You solved 1 puzzle. A new best!",
  );
  await player.choose("Again");
  await expect(panelOf(player)).toContainText("0 solved");
});

test("version 1 of the school's progress opens, and goes by an export to another browser", async ({
  page,
  open,
}) => {
  const player = await open();
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [KEY, readFileSync(STORED, "utf8")],
  );
  await player.choose("Menu", "Statistics");
  const exported = await player.download("Export");
  await page.evaluate(() => localStorage.clear());

  await open();
  await player.choose("Menu", "Statistics");
  await player.upload("Import", fileOf("file.json", exported));
  await expect(page.getByText("imported")).toBeVisible();
  await player.choose("Close", "Menu", /^School/);
  const rows = page.getByRole("dialog").locator(".school-row .figure b");
  await expect(rows).toHaveText(["1/12", "1", "812", "7"]);
  await player.choose(/^Your drills/);
  await solve(player);
  await expect(panelOf(player)).toContainText("It comes back in 7 days.");
});

test("in a post, the host hears nothing of the school", async ({ page, site }) => {
  await page.goto(site.page(`${SCRIPT}<iso-mines></iso-mines>`));
  await recordEvents(page);
  const player = await start(page);
  await enter(player, /^Course Next lesson/);
  await solve(player);
  await player.choose("Leave");
  await player.click([4, 4]);
  await expect.poll(() => eventNames(page)).toEqual(["ready", "move"]);
});

test("a second loss after an undo has a drill of its own", async ({ open }) => {
  const player = await open("?level=intermediate&seed=4");
  const mines = tilesOf(layoutOf(4, [16, 16, 40], [8, 8]), /\*/);
  await player.click([8, 8]);
  await player.click(mines[3]);
  await player.choose("Practise");
  await expect(panelOf(player)).toContainText("1 of 1");
  await player.choose("Leave", "Undo");
  await player.click(mines.at(-1));
  await player.choose("Practise");
  await expect(panelOf(player)).toContainText("1 of 2");
});

test("a drill's game lies in the past, even by a clock that is behind", async ({ page, open }) => {
  const player = await open("?level=intermediate&seed=4");
  await player.click([8, 8]);
  await player.click(tilesOf(layoutOf(4, [16, 16, 40], [8, 8]), /\*/)[3]);
  await page.clock.setFixedTime(Date.now() - DAY);
  await player.choose("Practise");
  await expect(panelOf(player)).toContainText("You guessed here 1 minute ago");
});

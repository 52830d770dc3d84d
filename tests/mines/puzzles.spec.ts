// Puzzles and figures in a post.

import { eventNames, recordEvents, SCRIPT, typed } from "../support/embeds.ts";
import { expect, test } from "../support/fixtures.ts";
import { Player, start, tilesOf } from "../support/player.ts";

test.use({ viewport: { width: 720, height: 640 } });

test("in a puzzle only proofs count, and wrong answers are explained", async ({ page, site }) => {
  await page.goto(site.page(SCRIPT + typed(["mines: 3", "...", "...", "121"], 'kind="puzzle"')));
  await recordEvents(page);
  const player = await start(page);
  await player.click([0, 0]);
  await expect(player.caption).toContainText("That would be a guess");
  await player.click([0, 1]);
  await expect(player.caption).toContainText(/^That is wrong\..*mine/);
  await player.click([0, 1], "right");
  await player.click([1, 1]);
  await expect(player.caption).toContainText("1 to go");
  await page.reload();
  await recordEvents(page);
  const again = await start(page);
  await again.click([2, 1], "right");
  await expect(again.caption).toContainText("Solved");
  await expect.poll(() => eventNames(page)).toEqual(["ready", "move", "solved"]);
});

test("answers to a loaded puzzle are not kept for the author's", async ({ page, site }) => {
  await page.goto(site.page(SCRIPT + typed(["mines: 3", "...", "...", "121"], 'kind="puzzle"')));
  const player = await start(page);
  await page.locator("iso-mines").evaluate((game) => game.load("mines: 2\n...\n...\n121"));
  await player.click([0, 1], "right");
  await expect(player.caption).toContainText("to go");
  await page.reload();
  expect(tilesOf(await (await start(page)).rows(), /F/)).toEqual([]);
});

test("a bad puzzle tells its author why, and a figure takes no moves", async ({ page, site }) => {
  for (const [numbers, message] of [
    ["31", "impossible"],
    ["11", "nothing to prove"],
  ]) {
    await page.goto(site.page(SCRIPT + typed(["mines: 1", "..", numbers], 'kind="puzzle"')));
    await expect((await start(page)).alert).toContainText(message);
  }
  await page.goto(site.page(SCRIPT + typed(["mines: 1", "..", "11"], 'kind="figure"')));
  // A position is only a picture, until a script asks for its game.
  await page.locator("iso-mines").evaluate((game) => game.state());
  const figure = await Player.of(page, page.locator("iframe"));
  await figure.click([0, 0], "right");
  await figure.press("f", "n");
  expect(await figure.rows()).toEqual(["..", "11"]);
  await expect(figure.frame.getByRole("button")).toHaveCount(0);
});

// How results and mistakes are worded. Which ones count is tested in the session crate.

import { words } from "../../web/games/mines/words/en.ts";
import { secondsText } from "../../web/games/mines/words/format.ts";
import { clockText } from "../../web/shell/words/format.ts";
import { expect, test } from "../support/fixtures.ts";

test("a long time reads in minutes and hours", () => {
  const times = [92_340, 99_996, 1_243_370, 3_725_010].map((millis) => secondsText(words, millis));
  expect(times).toEqual(["92.34 s", "1:40.00", "20:43.37", "1:02:05.01"]);
  expect([59_999, 3_600_000].map(clockText)).toEqual(["0:59", "1:00:00"]);
});

test("a review names a chord's wrong flag, and its list marks that chord", async ({
  page,
  open,
}) => {
  const player = await open("?level=intermediate&mode=classic&seed=5");
  await player.click([8, 8]);
  await player.click([8, 6], "right");
  await player.click([8, 7]);
  await player.choose("Review", "Show the mistake");
  await expect(page.locator(".sentence")).toContainText("wrong flag, the ✕ at column 9, row 7");
  await expect(page.locator(".moves [aria-current=true]")).toContainText("Chord 9,8");
});

test("a daily that was won by hints is marked when it is won again", async ({ page, open }) => {
  const player = await open("?daily&level=beginner");
  const winByHints = async () => {
    while ((await player.status()) !== "won") await player.press("h", "h", "h");
  };
  await winByHints();
  await player.choose("Retry this board");
  await winByHints();
  await player.choose("Copy result");
  await expect(page.getByLabel("Text to copy")).toHaveValue(/\(assisted\) \(retried\)/);
  await player.press("Escape");
  await player.choose("Menu", "Statistics");
  await expect(page.locator(".results")).toHaveText(/Played1Won0Streak0/);
});

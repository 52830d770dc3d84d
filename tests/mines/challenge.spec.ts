// A challenge, from one browser to another and back. Its link is tested in the results crate.

import { check } from "../support/axe.ts";
import { fixtureJson } from "../support/files.ts";
import { expect, test } from "../support/fixtures.ts";
import { BOARD, layoutOf, Player } from "../support/player.ts";

const [{ challenge, game }] = fixtureJson("challenges-v1.json");
const RELEASED = `?challenge=${challenge}#game=${game}`;

const lanes = (player) => player.frame.getByRole("group", { name: /race/ }).getByRole("paragraph");
const result = (player) => player.frame.getByRole("region", { name: "Result" });

async function sendAs(player, name, way) {
  await player.choose(way);
  await player.frame.getByLabel("Your name").fill(name);
  await player.choose("Copy the link");
  await expect(player.frame.getByLabel("Text to copy")).toHaveValue(/\?challenge=1\./);
  return player.frame.getByLabel("Text to copy").inputValue();
}

async function follow(page, link) {
  await page.goto(link);
  return Player.of(page, page.locator("iframe"));
}

test("a friend races a win from the same opening, and sends one back", async ({
  page,
  open,
  browser,
}) => {
  const layout = layoutOf(7, [9, 9, 10], [4, 4]);
  await page.clock.install();
  const ada = await open("?level=beginner&seed=7");
  await ada.click([4, 4]);
  const opening = await ada.rows();
  await page.clock.fastForward("01:00:00");
  await ada.click([0, 0]);
  await page.clock.fastForward("01:00:00");
  await ada.win(layout);
  const link = await sendAs(ada, "<b>Ada</b>", "Challenge");
  await check(page, "the dialog");

  const elsewhere = await browser.newPage();
  await elsewhere.clock.install();
  const bo = await follow(elsewhere, link);
  await expect(bo.caption).toHaveText(/<b>Ada<\/b>.* in 2:0.*Start on the marked tile/);
  expect((await bo.rows()).join("")).toMatch(/^\.+$/);
  // The cursor begins on the marked tile.
  await bo.frame.locator("#board").focus();
  await bo.press("Space");
  expect(await bo.rows()).toEqual(opening);
  await expect(lanes(bo)).toHaveText(["You 53%", "<b>Ada</b> 53%"]);
  await elsewhere.clock.fastForward("01:30:00");
  await expect(lanes(bo)).toHaveText(["You 53%", "<b>Ada</b> 54%"]);
  expect(await bo.rows()).toEqual(opening);
  await bo.win(layout);
  await expect(result(bo)).toHaveText(/You won the race!.*Ada.* longer\..*To beat2:0/);
  const answer = await sendAs(bo, "Bo", "Send one back");
  await elsewhere.close();

  const again = await follow(page, answer);
  await expect(again.caption).toHaveText(/Bo.* beat your 2:0.*, in 1:3/);
  await again.click([4, 4]);
  await again.win(layout);
  await expect(result(again)).toContainText("does not count as a race");
  await expect(again.button("Send one back")).toHaveCount(0);
});

test("a race can be lost, lasts through a reload, and ends with its board", async ({
  page,
  open,
}) => {
  await page.clock.install();
  const player = await open(RELEASED);
  await expect(lanes(player)).toHaveText(["You 0%", "Ada 45.00 s"]);
  await player.click([4, 4]);
  await page.clock.fastForward("10:00");
  await player.win(BOARD);
  await player.reload();
  await expect(result(player)).toHaveText(/second place.*Ada.* was .* faster/);
  await check(page, "a race");
  await player.choose("Retry this board");
  await player.click([0, 0]);
  await expect(result(player)).toHaveText(/You hit a mine.*Ada.* wins the race/);
  await player.choose("Play again");
  await expect(lanes(player)).toHaveCount(0);
});

test("a damaged challenge says so, and leaves its board to play", async ({ open }) => {
  const player = await open(RELEASED.replace(challenge, challenge.slice(0, 40)));
  await expect(player.alert).toHaveText(/challenge link is cut short or changed/);
  await expect(lanes(player)).toHaveCount(0);
  await player.win(BOARD);
  await open(RELEASED.replace("=1.", "=2."));
  await expect(player.alert).toHaveText(/newer Isomines/);
});

test("a race that does not arrive can be fetched again", async ({ page, open }) => {
  await page.route("**/chunks/results*", (route) => route.abort());
  const player = await open(RELEASED);
  await expect(player.alert).toContainText("could not be downloaded");
  await page.unroute("**/chunks/results*");
  await player.choose("Try again");
  await expect(lanes(player)).toHaveText(["You 0%", "Ada 45.00 s"]);
});

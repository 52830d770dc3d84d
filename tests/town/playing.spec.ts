import { check } from "../support/axe.ts";
import { expect } from "../support/fixtures.ts";
import { withGame } from "../support/player.ts";
import { PAY_DAY, test } from "../support/town.ts";

test("a round by keyboard, as a screen reader hears it", async ({ page, open }) => {
  const player = await open("?players=1&seed=11");
  const focused = page.locator(":focus");
  await player.press("ArrowRight");
  await expect(focused).toHaveAccessibleName("Library. Draw 1 card. You can choose it.");
  await player.press("ArrowRight", "ArrowRight", "Enter");
  await expect(player.voice).toContainText("Choose a card to build.");
  await expect(focused).toHaveAccessibleName(/^Sawmill\. Industry, cost 2, worth 9\./);
  await player.press("ArrowRight", "Enter", "c");
  await expect(player.voice).toContainText("Choose 2 cards, not 1.");
  await player.press("ArrowRight", "Space", "c");
  await expect(player.voice).toContainText("You at the Yard: built Masons;");

  await player.press("w", "ArrowRight", "ArrowRight");
  await expect(focused).toHaveAccessibleName(/Working here: You\. It is full for this round\.$/);
  await player.press("t", "Enter", "Escape", "h");
  await expect(player.voice).toContainText("Hint: Build the Sawmill for nothing?");
  await player.press("c", "s");
  await expect(player.voice).toContainText("Round 1 of 8. The household has 2 coins. You: 8 coins");
  await player.press("c", "l");
  await expect(player.voice).toContainText("You paid 4 in wages. Round 2.");

  await player.press("?");
  await check(page, "the help");
  await player.choose("All cards");
  await expect(page.getByRole("dialog").getByRole("figure").first()).toContainText("Garden");
  await check(page, "the cards");
});

test("on one device, no slip shows a hand before its player has it", async ({ page, open }) => {
  const player = await open("?seed=11");
  await player.choose("Menu", "New game");
  await page.getByRole("group", { name: "People" }).getByRole("button", { name: "3" }).click();
  await check(page, "New game");
  await player.choose("Start", "I am Blue");
  expect((await player.state()).players.map(({ computer }) => computer).join()).toBe(
    "false,false,false,true",
  );
  await player.hit(player.card("#square", "library"));
  await player.main.dblclick();
  await expect(player.prompt).toContainText("Pass the device to Red.");
  await expect(page.locator("#hand .piece")).toHaveCount(0);
  await expect(page.locator("#log li")).toHaveText(["Blue at the Library: drew 1 card."]);
  await expect(player.voice).toContainText("drew 1 card");
});

test("a game is saved, shared, shelved and resumed", async ({ page, open, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const player = await open(withGame(PAY_DAY));
  await player.hit(player.card(".town", "architect"));
  await player.hit(player.card("#offer", "joinery"));
  await expect(player.prompt).toContainText("Sell no more than you must: keep the Joinery.");
  await player.hit(player.card("#offer", "architect"));
  await player.hit(player.button("Sell"));
  await player.reload();
  await expect(player.prompt).toContainText("Wages come to 6 coins.");
  const [state, link] = [await player.state(), await player.copyLink("game")];

  await player.choose("Menu", "New game", "Start", "Menu", "My games");
  await expect(player.shelf).toHaveText([/Alone.*Round 3/]);
  await player.choose("Resume");
  await expect.poll(() => player.state()).toEqual(state);

  const file = await player.download("Menu", "Share", "Save a file");
  const other = await open("?id=other");
  await other.choose("Menu", "Open a game");
  await page.getByRole("textbox").fill(`${PAY_DAY}\nsell <b>`);
  await other.choose("Open");
  await expect(other.alert).toContainText("Line 5, “sell <b>”: That is no move.");
  await other.upload("Choose a file", { name: "town.txt", mimeType: "text/plain", buffer: file });
  await expect.poll(() => other.state()).toEqual(state);
  expect(await (await open(`?id=linked${new URL(link).hash}`)).state()).toEqual(state);
});

test("once its motion has ended, an idle table draws nothing", async ({ page, open, browser }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const player = await open("?players=1&seed=11");
  async function framesDuring(action) {
    const timeline = "disabled-by-default-devtools.timeline";
    await browser.startTracing(page, { categories: [timeline, `${timeline}.frame`] });
    await action();
    await page.waitForTimeout(700);
    const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
    // A trace is of the whole browser.
    const { frames } = traceEvents.find(({ name }) => name === "TracingStartedInBrowser").args.data;
    const { processId } = frames.find(({ url }) => url === page.url());
    return traceEvents.filter(({ name, pid }) => name === "DrawFrame" && pid === processId).length;
  }
  expect(await framesDuring(() => player.send("library"))).toBeGreaterThan(0);
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expect.poll(() => framesDuring(() => {})).toBe(0);
});

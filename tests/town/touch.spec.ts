import { check } from "../support/axe.ts";
import { expect, PHONE } from "../support/fixtures.ts";
import { test } from "../support/town.ts";

test.use(PHONE);

test("a whole game by touch, from the guide to the result and back through it", async ({
  page,
  open,
}) => {
  const player = await open("?players=2&seed=11");
  player.isTouching = true;
  const guide = page.locator("#guide");
  await expect(guide).toContainText("Press the workplace with the arrow");
  await player.hit(page.locator("#square .pointed"));
  await player.hit(player.card("#hand", "goods"));
  await expect(player.prompt).toContainText("Goods cannot be built.");
  await player.hit(player.card("#hand", "masons"));
  await expect(player.prompt).toContainText("Pay 2 cards for the Masons: 1 chosen.");
  await player.hit(player.card("#hand", "sawmill"));
  await player.hit(player.card("#hand", "sawmill"));
  await player.hit(player.card("#hand", "bakery"));
  await player.expectInView();
  await check(page, "a payment");
  await player.withTimersHeld(async () => {
    await player.hit(player.button("Build"));
    expect(await player.state()).toMatchObject({ hand: ["sawmill"], awaited: [1] });
  });

  await player.hit(player.button("Menu"));
  await player.hit(player.button("Settings"));
  await page.getByLabel("The computers’ pace").selectOption("Quick");
  await player.hit(player.button("Close"));

  const needs = new Set();
  for (;;) {
    await page.locator("#dock:not([data-need=wait])").waitFor();
    if ((await player.need()) === "review") break;
    const need = await player.moveByMarks("surveyor", "market", "allotments");
    if (!needs.has(need)) await player.expectInView();
    needs.add(need);
  }
  expect([...needs]).toEqual(
    expect.arrayContaining(["send", "build", "discard", "cut", "sell", "wages"]),
  );
  await expect(guide).toBeHidden();

  const { status, results, winners } = await player.state();
  expect([status, winners.length]).toEqual(["finished", 1]);
  for (const { cash, buildings, tokens, bonus, penalty, total } of results) {
    expect(cash + buildings + tokens + bonus - penalty).toBe(total);
  }
  const totals = page.getByRole("row", { name: "Total" }).getByRole("cell");
  await expect(totals).toHaveText(results.map(({ total }) => String(total).replace("-", "−")));
  await expect(totals.first()).toBeInViewport();
  await check(page, "the result");

  await player.hit(player.button("First move"));
  await player.hit(player.button("Next move"));
  expect(await player.state()).toMatchObject({ status, results, round: 1 });
  await player.hit(player.button("Log"));
  await expect(page.locator("#log li")).toHaveText([
    "You at the Yard: built Masons; discarded Bakery and 1 good.",
  ]);
});

test("a sale late in the game fits a phone either way up, in each language and in the dark", async ({
  page,
  open,
}) => {
  let player = await open("?players=4&seed=2");
  const isSelling = "({ round }) => round > 4 && /^sell/.test(isomines.choices()[0])";
  await player.fastForward(isSelling, "send yard");
  await expect.poll(async () => (await player.state()).awaited).toEqual([0]);
  await expect(player.voice, "what is asked comes last").toContainText(/paid .* Sell buildings/);
  for (const lang of ["en", "ko", "ja"]) {
    player = await open(`?players=4&seed=2&lang=${lang}&theme=${lang === "en" ? "dark" : "light"}`);
    for (const [width, height] of [
      [740, 360],
      [360, 640],
    ]) {
      await page.setViewportSize({ width, height });
      await player.expectInView();
    }
    if (lang === "en") await check(page, "the dark table");
    else await expect(page.locator("#stage")).not.toContainText(/[a-z]{3}/);
  }
});

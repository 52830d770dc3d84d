// The Trends and Daily tabs, on a real shelf. Their figures are tested in the results crate.

import { check } from "../support/axe.ts";
import { fixtureJson } from "../support/files.ts";
import { expect, test } from "../support/fixtures.ts";
import { replaceShelf } from "../support/shelf.ts";

/** Four games of hard logic, and the daily boards of 26 to 28 February 2027. */
const ENTRIES = fixtureJson("shelf-results.json");

test.use({ timezoneId: "UTC" });

async function openWith({ page, open }, entries, address = "") {
  await page.clock.setFixedTime("2027-03-01T12:00:00Z");
  const player = await open(address);
  await player.choose("Menu", "Statistics", "Trends");
  await expect(page.getByText("will be charted here")).toBeVisible();
  await player.press("Escape");
  await replaceShelf(page, "mines", entries);
  return player;
}

function storedGames(page) {
  return page.evaluate(async () => {
    const settled = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await settled(indexedDB.open("isomines:mines:shelf"));
    return settled(database.transaction("games").objectStore("games").getAll());
  });
}

const bestTimes = (page) => page.getByRole("dialog").getByRole("listitem");

test("a chart is read by keys and by pointer, and a best time opens its replay", async ({
  page,
  open,
}) => {
  const player = await openWith({ page, open }, ENTRIES);
  await player.choose("Menu", "Statistics", "Trends");
  await page.getByLabel(/^Board/).selectOption("Beginner · No guessing · Hard logic");
  await expect(page.locator(".trend").last()).toContainText("75% of 4 games");
  const time = page.getByRole("slider", { name: "Time" });
  await page.getByLabel(/^Games/).press("Tab");
  await expect(time).toHaveAttribute("aria-valuetext", "Feb 4, 2027 · 25.00 s · trend 25.00 s");
  await player.press("ArrowLeft");
  await expect(time).toHaveAttribute("aria-valuetext", "Feb 2, 2027 · 20.00 s · trend 25.00 s");
  const area = page.locator(".area").first();
  await area.hover({ position: { x: 2, y: 20 } });
  await expect(page.getByText("Feb 1, 2027 · 30.00 s")).toBeVisible();

  await expect(bestTimes(page)).toHaveText([/20.00 s Feb 2/, /25.00 s.*No flags/, /30.00 s/]);
  await page.getByLabel(/^Flags/).selectOption("No flags");
  await expect(bestTimes(page)).toHaveCount(1);
  await player.choose(/25.00 s/);
  await player.choose("Last move");
  expect(await player.state()).toMatchObject({ status: "won", seconds: 25 });
  await player.choose("Menu", "My games");
  await expect(player.shelf.last()).toContainText("Beginner · No guessing · Hard logic");
});

test("games that were shelved without results get them, once", async ({ page, open }) => {
  const earlier = ENTRIES.map(({ game: { logic: _, result: __, ...game }, ...entry }) => ({
    ...entry,
    game,
  }));
  const player = await openWith({ page, open }, earlier);
  await player.choose("Menu", "Statistics", "Daily");
  await expect(bestTimes(page)).toHaveCount(2);
  expect(await storedGames(page)).toMatchObject(ENTRIES);
});

test("today's board carries the streak on, and a day opens its game", async ({ page, open }) => {
  const player = await openWith({ page, open }, ENTRIES);
  await player.choose("Menu", "Statistics", "Daily");
  await expect(page.locator(".dailies dl")).toHaveText("Streak2Longest2Cleared2Average45.0 s");
  await player.choose("Play today’s board");
  while ((await player.status()) !== "won") await player.press("h", "h", "h");
  const result = page.getByRole("region", { name: "Result" });
  await expect(result).toHaveText(/3 days in a row.*Daily best40.00 s/);

  await player.choose("Calendar");
  await expect(player.button(/March 1, 2027 · Helped/)).toBeVisible();
  await player.choose("Previous month");
  await expect(player.button(/February 26, 2027 · Lost/)).toBeVisible();
  await player.choose(/February 27, 2027 · First try · 50.00 s/, "Last move");
  expect(await player.state()).toMatchObject({ status: "won", seconds: 50 });
});

test("charts that do not arrive say so, and the totals stay", async ({ page, open }) => {
  await page.route("**/chunks/results*", (route) => route.abort());
  const player = await open();
  await player.choose("Menu", "Statistics", "Trends");
  await expect(player.alert).toContainText("could not be downloaded");
  await player.choose("Totals");
  await expect(player.button("Export")).toBeVisible();
  await player.choose("Daily");
  await expect(player.alert).toContainText("could not be downloaded");
  await page.unroute("**/chunks/results*");
  await player.choose("Try again");
  await expect(player.button("Play today’s board")).toBeVisible();
});

for (const colorScheme of ["light", "dark"]) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });

    test("axe passes the charts and the calendar", async ({ page, open }) => {
      const player = await openWith({ page, open }, ENTRIES);
      await player.choose("Menu", "Statistics", "Trends");
      await page.getByLabel(/^Board/).selectOption({ index: 1 });
      await check(page, "Trends");
      await player.choose("Daily", "Previous month");
      await check(page, "Daily");
    });
  });
}

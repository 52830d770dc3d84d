// A setting holds, reaches the other embeds, and leaks nowhere else.

import { fileOf, fixtureJson } from "../support/files.ts";
import { expect, test } from "../support/fixtures.ts";
import { BOARD, Player, withGame } from "../support/player.ts";
import { GAME, PLAY } from "../support/server.ts";

const PUZZLE = `?kind=puzzle${withGame(["mines: 3", "...", "...", "121"])}`;
const isOn = (player, name) => expect(player.button(name)).toHaveAttribute("aria-pressed", "true");
const hasTheme = ({ frame }, theme) =>
  expect(frame.locator("html")).toHaveAttribute("data-theme", theme);

test("a puzzle's Safe or Mine and a game's Dig or Flag do not affect each other", async ({
  open,
}) => {
  const player = await open(PUZZLE);
  await player.choose("Mine");
  await isOn(await open(), "Dig");
  await player.choose("Flag");
  await expect(player.caption).toContainText("Switch to Dig");
  await isOn(await open(PUZZLE), "Safe");
  await isOn(await open(), "Flag");
});

test("on the play page, a choice outlasts the URL's parameter, and the title is translated", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}${PLAY}?lang=ko&theme=light`);
  let player = await Player.of(page, page.locator("iframe"));
  await expect(page).toHaveTitle("Isomines 플레이");
  await player.choose("메뉴", "설정");
  await player.frame.getByLabel("테마").selectOption("dark");
  await player.frame.getByLabel("언어").selectOption("ja");
  await expect(player.button("ヒント")).toBeVisible();
  await page.reload();
  player = await Player.of(page, page.locator("iframe"));
  await expect(player.button("ヒント")).toBeVisible();
  await hasTheme(player, "dark");
});

test("a theme or language that is chosen in one embed reaches the others, and Flag does not", async ({
  page,
  site,
}) => {
  const frame = (query) =>
    `<iframe width="340" height="510" src="${GAME}index.html?${query}"></iframe>`;
  await page.goto(site.page(frame("id=a&theme=light") + frame("id=b&theme=light")));
  const both = async () => [
    await Player.of(page, page.locator("iframe").first()),
    await Player.of(page, page.locator("iframe").last()),
  ];
  const [first, second] = await both();
  await first.choose("Flag", "Menu", "Settings");
  await first.frame.getByLabel("Theme").selectOption("dark");
  await hasTheme(second, "dark");
  await isOn(second, "Dig");
  await first.frame.getByLabel("Language").selectOption("ko");
  await expect(second.button("힌트")).toBeVisible();
  await page.goto(page.url());
  for (const player of await both()) await hasTheme(player, "dark");
});

test("an error about a size has no English in Korean or Japanese", async ({ open }) => {
  for (const query of ["lang=ko&width=256", "lang=ja&mines=92", "lang=ko&width=3&height=3"]) {
    await expect((await open(`?${query}`)).alert).toHaveText(/^[^a-z]+$/);
  }
});

test("the page's language comes after the player's, and before the browser's", async ({ open }) => {
  await expect((await open("?pageLang=fr")).button("Hint")).toBeVisible();
  const player = await open("?pageLang=ko-KR");
  await player.choose("메뉴", "설정");
  await player.frame.getByLabel("언어").selectOption("ja");
  await expect(player.button("ヒント")).toBeVisible();
  await expect((await open("?pageLang=ko")).button("ヒント")).toBeVisible();
});

test("imported settings apply at once", async ({ page, open }) => {
  const player = await open();
  const importSettings = async (settings) => {
    const backup = { version: 1, settings, statistics: { device: "a", tallies: {} } };
    await player.upload("Import", fileOf("file.json", JSON.stringify(backup)));
  };
  await player.choose("Menu", "Statistics");
  await importSettings({ tool: "flag", theme: "dark" });
  await hasTheme(player, "dark");
  await expect(page.locator("#dock [aria-pressed=true]")).toHaveText("Flag");
  await importSettings({ lang: "ko" });
  await expect(page.getByRole("status").filter({ hasText: "가져왔습니다" })).toBeVisible();
});

test("one press switches the view, and a fixed tile size and flagging by number hold", async ({
  page,
  open,
}) => {
  const player = await open(withGame(BOARD));
  await player.choose("Top-down", "Menu", "Settings");
  await page.getByLabel("Tile size").selectOption("24 px");
  await page.getByLabel("Flag by number").selectOption("On");
  await player.reload();
  await expect(player.button("Isometric")).toBeVisible();
  const [from, to] = [await player.at([0, 0]), await player.at([1, 0])];
  expect([to.x - from.x, to.y - from.y]).toEqual([expect.closeTo(24), expect.closeTo(0)]);
  await player.click([4, 4]);
  await player.click([4, 0]);
  expect((await player.rows())[0]).toBe("....1");
  await player.click([4, 0]);
  expect((await player.rows())[0]).toBe("...F1");
});

test("a stored view gives back its turn, zoom and question marks, and a damaged one is set aside", async ({
  page,
  site,
  open,
}) => {
  const [[key, views]] = Object.entries(fixtureJson("views-v1.json"));
  async function openWith(value) {
    await page.goto(site.page(""));
    await page.evaluate((entry) => localStorage.setItem(...entry), [key, JSON.stringify(value)]);
    return open("?level=expert&view=flat");
  }
  const player = await openWith(views);
  expect((await player.at([12, 6])).x).toBeCloseTo(360, 0);
  expect((await player.at([13, 6])).x).toBeCloseTo(320, 0);
  await player.press("s");
  await expect(page.getByRole("status")).toContainText("question mark, column 16, row 9");

  await openWith({ version: 1, views: [{ ...views.views[0], zoom: "large" }] });
  await expect(player.alert).toContainText("set aside");
});

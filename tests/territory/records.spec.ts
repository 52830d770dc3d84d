import { fileOf, fixtureJson, fixtureText } from "../support/files.ts";
import { expect } from "../support/fixtures.ts";
import { withGame } from "../support/player.ts";
import { CLEARING, isAt, TerritoryPlayer, test } from "../support/territory.ts";

test("records that were played natively end the same in wasm", async ({ open }) => {
  const lines = fixtureText("territory-runs.txt")
    .split("\n")
    .filter((line) => line.startsWith("territory"));
  expect(lines.length).toBeGreaterThan(10);
  for (const line of lines) {
    const [record, ...ending] = line.toLowerCase().split(" ");
    const { status, score, claimed, lives, boss } = await (await open(withGame(record))).state();
    const bossInThousandths = boss.map((units) => Math.round(units * 1000));
    expect([status, score, claimed, lives, ...bossInThousandths].join()).toBe(ending.join());
  }
});

test("a reload in mid-cut resumes where it was, and waits", async ({ page, withClock }) => {
  const player = await withClock("?stage=5&seed=2");
  await page.keyboard.down("ArrowUp");
  await player.runUntil(isAt(24, 38));
  const before = await player.state();
  await player.reload();
  await page.clock.runFor(1000);
  const after = await player.state();
  expect(after).toMatchObject({ path: before.path, phase: "pushing", paused: true });
  // One may have come due since the last frame.
  expect([0, 1]).toContain(after.tick - before.tick);
  await expect(player.banner).toHaveText("Paused");
});

test("a link replays a run elsewhere, and a link that is cut short says so", async ({
  browser,
  context,
  open,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const player = await open("?seed=1&pace=step");
  await player.steps(CLEARING);
  const ending = await player.state();
  const link = await player.copyLink("run");

  const elsewhere = await browser.newPage({ reducedMotion: "reduce" });
  await elsewhere.goto(link);
  const reader = await TerritoryPlayer.of(elsewhere, elsewhere.locator("iframe"));
  expect(await reader.state()).toEqual({ ...ending, replay: true });
  await expect(reader.caption).toContainText("played step by step. Cleared!");
  await reader.frame.getByRole("slider").press("Home");
  expect(await reader.state()).toMatchObject({ tick: 0, score: 0 });
  await reader.choose("Watch");
  await expect.poll(() => reader.state()).toEqual({ ...ending, replay: true });
  await reader.choose("Beat this run");
  expect(await reader.state()).toMatchObject({ status: "ready", seed: 1, replay: false });
  await reader.choose(/Choose a stage/);
  await expect(reader.button(/Meadow/)).toContainText("No score");
  await elsewhere.close();

  await player.choose("Menu", "Open a game");
  await player.frame.getByRole("textbox").fill(link.slice(0, -6));
  await player.choose("Open");
  await expect(player.alert).toContainText("cut short");
});

test("a run that is left by mistake comes back, and a second tab follows it", async ({
  context,
  open,
}) => {
  const player = await open("?pace=step");
  await player.steps("L5");
  const run = await player.state();
  await player.press("n");
  await player.choose("Previous run");
  await expect.poll(() => player.state()).toEqual({ ...run, paused: true });

  const second = await open("?pace=step", await context.newPage());
  await second.steps("L2");
  await expect.poll(() => player.place()).toBe("15,36");
});

test("an arena opens from a file in any encoding that an editor saves", async ({ open }) => {
  const player = await open("?save=off");
  for (const [width, encoding] of [
    [3, "utf8"],
    [4, "utf16le"],
  ]) {
    const text = `\ufeffMy island\r\n${`${"#".repeat(width)}\r\n`.repeat(3)}`;
    await player.choose("Menu", "Open a game");
    await player.upload("Choose a file", fileOf("arena.txt", Buffer.from(text, encoding)));
    await expect.poll(async () => (await player.state()).total).toBe(width * 3 * 16);
  }
});

test("what version 1 stored still opens, and an export carries it to another browser", async ({
  browser,
  page,
  open,
}) => {
  await open();
  await page.evaluate((stored) => {
    for (const [key, value] of Object.entries(stored))
      localStorage.setItem(key, JSON.stringify(value));
  }, fixtureJson("territory-storage.json"));
  const player = await open("?seed=1");
  expect(await player.state()).toMatchObject({ stage: 2, player: [22, 37], phase: "pushing" });
  await player.choose("Menu", "My games");
  await expect(player.shelf).toContainText(["2 · Elbow", "1 · Meadow"]);
  const exported = await player.download("Export");

  const elsewhere = await browser.newPage();
  const other = await open("?pace=step", elsewhere);
  await other.choose("Menu", "My games");
  await other.upload("Import", fileOf("export.json", exported));
  await expect(other.shelf).toContainText(["Unfinished", "Cleared! · 70%"]);
  await other.choose("Watch");
  await expect.poll(() => other.state()).toMatchObject({ replay: true, stage: 1 });
  await other.choose(/Choose a stage/);
  await expect(other.button(/Meadow/)).toContainText("✓");
  await elsewhere.close();
});

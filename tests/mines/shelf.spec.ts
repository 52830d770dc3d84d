// My games, in a real IndexedDB. What goes onto it, and when, is tested in the session crate.

import { fileOf, fixtureJson } from "../support/files.ts";
import { expect, test } from "../support/fixtures.ts";
import { BOARD, layoutOf, withGame } from "../support/player.ts";
import { replaceShelf } from "../support/shelf.ts";

const SAVES = fixtureJson("saves-v1.json");
const SHELF = fixtureJson("shelf.json");
const EXPORT = fixtureJson("backup-v1.json");
const keysOf = (page, prefix) =>
  page.evaluate(
    (prefix) => Object.keys(localStorage).filter((key) => key.includes(prefix)),
    prefix,
  );

/** Begins games of these levels, one after another, and returns their rows. */
async function playEach(player, ...levels) {
  const games = [];
  for (const level of levels) {
    await player.choose("Menu", "Choose a level", new RegExp(`^${level}`));
    await player.click([8, 8]);
    games.push(await player.rows());
  }
  return games;
}

const chooseIn = (row, name) => row.getByRole("button", { name, exact: true }).click();

function savedGame(number) {
  const record = "Isomines record 1\nBoard: mines1-5x5-4-642lko0kivb\n\n0.000 open 4,4\n";
  const ending = number % 1000 === 0 ? "" : "1.000 open 0,0\n";
  return {
    id: `game ${number}`,
    playedAt: 1_700_000_000_000 + number * 60_000,
    record: record + ending,
    millis: number * 1000,
    paused: false,
    unfinished: ending === "",
    counted: ending !== "",
    given: false,
  };
}

test("every played game is listed, and can be resumed on any page, replayed or deleted", async ({
  page,
  open,
}) => {
  const [intermediate, expert] = await playEach(await open("?id=a"), "Intermediate", "Expert");
  const player = await open(withGame(BOARD));
  await player.click([4, 4]);
  await player.click([0, 0]);
  await player.choose("Menu", "My games");
  await expect(player.shelf).toHaveText([
    /5×5 · 4 mines.*Lost at \d+%.*20\d\d/,
    /Expert · No guessing.*\d+% cleared/,
    /Intermediate/,
  ]);
  await chooseIn(player.shelf.nth(1), "Resume");
  await expect.poll(() => player.rows()).toEqual(expert);
  await expect(page.locator("#board")).toBeFocused();

  // It has moved here, so its first page no longer has it.
  await open("?id=a");
  expect(await player.status()).toBe("ready");
  await player.choose("Menu", "My games");
  await chooseIn(player.shelf.nth(2), "Replay");
  await player.choose("Last move");
  expect(await player.rows()).toEqual(intermediate);

  await player.choose("Menu", "My games");
  await player.shelf.nth(1).getByRole("button", { name: "Delete" }).dblclick();
  await expect(player.shelf).toHaveCount(3);
  await player.choose("Delete for good");
  await expect(player.shelf).toHaveText([/5×5/, /Intermediate/]);
  await open(withGame(BOARD));
  expect(await player.state()).toMatchObject({ width: 5, status: "ready" });
  await player.choose("Menu", "My games", "Unfinished");
  await expect(player.shelf).toHaveText([/Intermediate/]);
  expect(await keysOf(page, "arrival")).toEqual([]);
});

test("deleting the game in play clears the board, in another tab too", async ({
  context,
  open,
}) => {
  const [first, second] = [await open(), await open("", await context.newPage())];
  await first.click([4, 4]);
  await expect.poll(() => second.status()).toBe("playing");
  await first.choose("Menu", "My games", "Delete", "Delete for good");
  await expect(first.frame.getByText("Every game in which you make a move")).toBeVisible();
  for (const player of [first, second]) await expect.poll(() => player.status()).toBe("ready");
});

test("without IndexedDB, no game is lost either", async ({ page, open }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  });
  const player = await open();
  const [first] = await playEach(player, "Expert", "Intermediate", "Intermediate");
  await player.reload();
  await player.choose("Menu", "My games");
  await expect(player.alert).toContainText("database did not answer");
  await chooseIn(player.shelf.nth(2), "Resume");
  await expect.poll(() => player.rows()).toEqual(first);
});

test("a game that is resumed from another open page keeps its time", async ({ context, open }) => {
  await context.clock.install();
  const first = await open("?id=a");
  await first.click([4, 4]);
  await context.clock.fastForward(600_000);
  const second = await open("?id=b", await context.newPage());
  await second.choose("Menu", "My games");
  // It waits only a moment for the other page's answer.
  await second.withTimersHeld(async () => {
    await second.choose("Resume");
    const storedMillis = () => JSON.parse(localStorage["isomines:game:kind=play&id=a"]).game.millis;
    await expect.poll(() => second.page.evaluate(storedMillis)).toBeGreaterThan(600_000);
  });
  await expect(first.frame.getByText("goes on elsewhere")).toBeVisible();
  expect(await first.status()).toBe("ready");
  expect((await second.state()).seconds).toBeGreaterThan(600);
});

test("a game that storage would not take, and another tab's, do not replace each other", async ({
  context,
  open,
}) => {
  const [first, second] = [await open(), await open("", await context.newPage())];
  const setItem = await first.page.evaluateHandle(() => Storage.prototype.setItem);
  await first.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await playEach(first, "Expert");
  await first.page.evaluate(
    (setItem) => void Object.assign(Storage.prototype, { setItem }),
    setItem,
  );
  await playEach(second, "Intermediate");
  await expect(first.alert).toHaveCount(0);
  await first.choose("Flag", "Menu", "My games");
  await expect(first.shelf).toHaveText([/Intermediate/, /Expert/]);
});

test("an imported game that has gone further takes the place of the one on the board", async ({
  open,
}) => {
  const player = await open(withGame(BOARD));
  await player.click([4, 4]);
  await player.choose("Menu", "My games");
  const backup = JSON.parse(await player.download("Export"));
  await player.upload("Import", fileOf("file.json", JSON.stringify({ ...backup, game: "chess" })));
  await expect(player.alert).toContainText("another game");
  const [{ saved }] = backup.games;
  saved.record += "9.000 open 0,0\n";
  saved.playedAt += 9000;
  await player.upload("Import", fileOf("file.json", JSON.stringify(backup)));
  await expect(player.shelf).toHaveText([/Lost/]);
  expect(await player.status()).toBe("ready");
});

test("released saves are listed, with the games that they kept behind them", async ({
  page,
  site,
  open,
}) => {
  await page.goto(site.page(""));
  await page.evaluate((storage) => Object.assign(localStorage, storage), SAVES.storage);
  const saves = Object.values(SAVES.storage).map((text) => JSON.parse(text));
  const played = saves
    .flatMap(({ game, previous }) => [game, previous])
    .filter((game) => /\d open|\d flag/.test(game?.record));
  const player = await open("?id=elsewhere");
  await player.choose("Menu", "My games");
  expect(played.length).toBeGreaterThan(5);
  await expect(player.shelf).toHaveCount(played.length);
});

test("version 1 of the database, an arrival, the layouts and an export all open", async ({
  page,
  site,
  open,
}) => {
  const player = await open("?id=importing");
  await player.choose("Menu", "My games");
  await player.upload("Import", fileOf("file.json", JSON.stringify(SHELF.exported)));
  await expect(player.shelf).toHaveText([/% cleared/, /Won.*assisted/]);

  await page.goto(site.page(""));
  await page.evaluate((storage) => {
    localStorage.clear();
    Object.assign(localStorage, storage);
  }, SHELF.storage);
  await replaceShelf(page, "mines", SHELF.entries);
  await open("?level=beginner&seed=12&id=again");
  await player.choose("Menu", "My games");
  await expect(player.shelf).toHaveCount(4);
  await player.press("Escape");
  await player.click([4, 4]);
  await player.win(layoutOf(12, [9, 9, 10], [4, 4]));
  await expect(page.getByRole("region", { name: "Result" })).toContainText("had seen these mines");
});

test("an export carries 5,000 games, which are listed a few at a time", async ({ open }) => {
  const games = Array.from({ length: 5000 }, (_, number) => ({
    home: "",
    saved: savedGame(number),
  }));
  const file = (games) => fileOf("file.json", JSON.stringify({ ...EXPORT, games }));
  const player = await open();
  await player.choose("Menu", "My games");
  await player.upload(
    "Import",
    file([games[1], { home: "", saved: { ...savedGame(2), record: "" } }]),
  );
  await expect(player.alert).toContainText("Nothing was changed");
  await expect(player.shelf).toHaveCount(0);

  await player.upload("Import", file(games));
  await expect(player.shelf).toHaveCount(20, { timeout: 120_000 });
  await player.choose("Show more");
  await expect(player.shelf).toHaveCount(40);
  await expect(player.shelf.last()).toContainText("1:22:40");
  await player.choose("Unfinished");
  await expect(player.shelf).toHaveCount(5);
  const exported = JSON.parse(await player.download("Export")).games;
  exported.sort((a, b) => a.saved.playedAt - b.saved.playedAt);
  expect(exported).toEqual(games);
});

test("old finished saves move to the shelf, and no other save or host's data is touched", async ({
  page,
  open,
  site,
}) => {
  const save = (fields) => JSON.stringify({ version: 1, mode: "classic", savedAt: 0, ...fields });
  const huge = { ...savedGame(0), record: savedGame(0).record + "0.000 flag 0,0\n".repeat(40_000) };
  const staying = {
    host: "x".repeat(100_000),
    "isomines:game:huge": save({ game: huge }),
    "isomines:game:answers": save({ answers: [[0, 1, true]] }),
    "isomines:game:newer": save({ version: 2 }),
  };
  const finished = Array.from({ length: 60 }, (_, index) => [
    `isomines:game:finished=${index + 1}`,
    save({ game: savedGame(index + 1), savedAt: index + 1 }),
  ]);
  await page.goto(site.page(""));
  const storage = { ...staying, ...Object.fromEntries(finished) };
  await page.evaluate((storage) => Object.assign(localStorage, storage), storage);
  const player = await open();
  await player.choose("Menu", "My games");
  const recent = finished.slice(11).map(([key]) => key);
  await expect.poll(async () => (await keysOf(page, "finished")).sort()).toEqual(recent.sort());
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(staying);
  expect(JSON.parse(await player.download("Export")).games).toHaveLength(61);
});

test("with save=off, only the layouts that were seen are stored, and New still loses no game", async ({
  page,
  open,
}) => {
  await (await open()).click([4, 4]);
  const player = await open("?save=off");
  const stored = () => page.evaluate(() => ({ ...localStorage, "isomines:settings": "shared" }));
  const before = await stored();
  expect(await player.status()).toBe("ready");
  const [first] = await playEach(player, "Expert");
  await player.choose("New game", "Resume previous game");
  await expect.poll(() => player.rows()).toEqual(first);
  const after = await stored();
  const changed = Object.keys(after).filter((key) => after[key] !== before[key]);
  expect(changed).toEqual(["isomines:mines:layouts"]);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
});

test("storage is asked to persist once the player has moved, and not before", async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    if (isSecureContext) navigator.storage.persist = async () => ++window.asked;
  });
  const player = await open(withGame(BOARD));
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await player.click([4, 4]);
  await player.click([1, 0]);
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

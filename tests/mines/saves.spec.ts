import { fileOf, fixtureJson, fixtureText } from "../support/files.ts";
import { expect, test } from "../support/fixtures.ts";
import { BOARD, layoutOf, mines, tilesOf, withGame } from "../support/player.ts";

const SEEDED = "?level=beginner&seed=12";
const layout = () => layoutOf(12, [9, 9, 10], [4, 4]);
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const onlySave = async (page) =>
  Object.entries(await stored(page)).find(([key]) => key.startsWith("isomines:game:"));

async function results(player) {
  await player.choose("Menu", "Statistics");
  const text = await player.frame.getByRole("dialog").innerText();
  await player.press("Escape");
  return text.replace(/\s+/g, " ");
}

/** Plays an unseeded beginner game to a win, with the layout read from its save. */
async function winHonestly(player) {
  await player.click([4, 4]);
  const saves = Object.values(await stored(player.page)).map((text) => JSON.parse(text));
  const { record } = saves
    .filter((save) => save.game)
    .sort((a, b) => b.savedAt - a.savedAt)[0].game;
  await player.win(JSON.parse(mines("inspect --json", record)).rows);
}

test("a reload after every move, through loss and undo, changes no state or statistic", async ({
  open,
}) => {
  const player = await open(SEEDED);
  const [first, second] = tilesOf(layout(), /\*/);
  const moves = [
    () => player.click(second, "right"),
    () => player.click([4, 4]),
    () => player.click(first),
    () => player.choose("Undo"),
    () => player.win(layout()),
  ];
  const statuses = [];
  for (const move of moves) {
    await move();
    const { seconds, ...before } = await player.state();
    await player.reload();
    const after = await player.state();
    expect(after).toMatchObject(before);
    expect(after.seconds).toBeGreaterThanOrEqual(seconds);
    statuses.push(after.status);
  }
  expect(statuses).toEqual(["ready", "playing", "lost", "playing", "won"]);
  await expect(player.frame.getByRole("region", { name: "Result" })).toContainText("Assisted");
  expect(await results(player)).toContain("Played 1 Won 0");
});

test("an honest win sets a best time, a seeded one does not, and a retry adds nothing", async ({
  open,
}) => {
  const player = await open(SEEDED);
  await player.click([4, 4]);
  await player.win(layout());
  await player.choose("Retry this board");
  await player.click([4, 4]);
  await player.win(layout());
  expect(await results(player)).toMatch(/Played 1 Won 1 Streak 1 Best streak 1 Export/);
  await player.choose("Play again");
  await winHonestly(player);
  await expect(player.frame.getByRole("region", { name: "Result" })).toContainText(
    "A new personal best",
  );
});

test("the clock stops while paused, hidden or behind a dialog, and a pause hides the board", async ({
  page,
  open,
}) => {
  const player = await open(withGame(BOARD));
  await player.click([4, 4]);
  const isStopped = async () => {
    const { seconds } = await player.state();
    await page.waitForTimeout(100);
    return (await player.state()).seconds === seconds;
  };
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await setHidden(true);
  expect(await isStopped()).toBe(true);
  await setHidden(false);
  expect(await isStopped()).toBe(false);
  await player.choose("Menu", "How to play");
  expect(await isStopped()).toBe(true);
  await expect(page.locator("#board")).toHaveCSS("filter", /blur/);
  await player.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect.poll(isStopped).toBe(false);

  const pausedPicture = async () => {
    await player.choose("Menu", "Pause");
    await player.reload();
    expect(await isStopped()).toBe(true);
    const picture = await player.picture();
    await player.choose("Resume");
    return picture;
  };
  const before = await pausedPicture();
  await player.click([1, 0]);
  expect(before.equals(await pausedPicture())).toBe(true);
});

test("a slip on New, even twice, does not lose the game", async ({ open }) => {
  const player = await open("?level=intermediate");
  await player.click([8, 8]);
  const rows = await player.rows();
  await player.choose("New game", "New game");
  await player.reload();
  await player.choose("Resume previous game");
  await expect.poll(() => player.rows()).toEqual(rows);
});

test("an unfinished game is not lost behind positions that were opened and not played", async ({
  open,
}) => {
  const player = await open("?level=intermediate");
  await player.click([8, 8]);
  const rows = await player.rows();
  for (const text of ["1*..\n....", "*1..\n...."]) {
    await player.choose("Menu", "Open a game");
    await player.frame.getByRole("textbox").fill(text);
    await player.choose("Open");
    await expect(player.frame.getByRole("dialog")).toBeHidden();
    await player.reload();
  }
  await player.choose("Resume previous game");
  await expect.poll(() => player.rows()).toEqual(rows);
});

test("a new day deals its own board, and keeps yesterday's unfinished one", async ({
  page,
  open,
}) => {
  const player = await open("?daily&level=expert");
  await player.press("Space");
  const rows = await player.rows();
  await page.addInitScript(() => {
    Date.prototype.toISOString = () => "2099-03-05T01:00:00.000Z";
  });
  await player.reload();
  expect(await player.status()).toBe("ready");
  await expect(page.getByText("A new day has a new board.")).toBeVisible();
  await player.choose("Resume previous game");
  await expect.poll(() => player.status()).toBe("playing");
  await player.reload();
  expect(await player.rows()).toEqual(rows);
});

test("a board with holes stays out of the statistics of its size", async ({ open }) => {
  const player = await open(withGame(["mines: 1", "-....", ".....", ".....", "....."]));
  await player.click([3, 2]);
  while ((await player.status()) === "playing") await player.press("h");
  expect(await results(player)).not.toContain("Played");
});

test("different parameters or ids keep separate games", async ({ open }) => {
  await (await open("?id=a")).click([4, 4]);
  expect(await (await open("?id=b")).status()).toBe("ready");
  expect(await (await open("?id=a&level=beginner")).status()).toBe("ready");
  expect(await (await open("?id=a&theme=dark")).status()).toBe("playing");
});

test("two tabs share one game and count each other's results", async ({ context, open }) => {
  const [first, second] = [
    await open("?level=beginner"),
    await open("?level=beginner", await context.newPage()),
  ];
  await winHonestly(first);
  await expect.poll(() => second.rows()).toEqual(await first.rows());
  await second.choose("Play again");
  await winHonestly(second);
  await first.page.close();
  await second.reload();
  expect(await second.status()).toBe("won");
  expect(await results(second)).toContain("Played 2 Won 2");
});

test("a pause in one tab pauses the other", async ({ context, open }) => {
  const [first, second] = [await open(SEEDED), await open(SEEDED, await context.newPage())];
  await first.click([4, 4]);
  await first.press("p");
  await expect(second.caption).toContainText("Paused");
});

const takeContext = (page) =>
  page
    .locator("canvas")
    .evaluate((canvas) =>
      canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
    );
const loseContext = (page) => Promise.all([page.waitForEvent("load"), takeContext(page)]);

test("a second window takes on the time since the last move", async ({ context, open }) => {
  await context.clock.install();
  const first = await open(SEEDED);
  await first.click([4, 4]);
  // Longer than any test lasts, so that the second window cannot get there by itself.
  await context.clock.fastForward(600_000);
  const second = await open(SEEDED, await context.newPage());
  await expect.poll(async () => (await second.state()).seconds).toBeGreaterThan(600);
  await second.click(tilesOf(layout(), /\*/)[0], "right");
  await expect.poll(() => first.rows()).toEqual(await second.rows());
  for (const player of [first, second]) expect((await player.state()).seconds).toBeGreaterThan(600);
});

test("a context that is lost offline gives a message, and the game once online", async ({
  page,
  context,
  open,
}) => {
  const player = await open(withGame(BOARD));
  await player.click([4, 4]);
  const rows = await player.rows();
  await context.setOffline(true);
  await takeContext(page);
  await expect(player.alert).toContainText("cannot be reached");
  await context.setOffline(false);
  await Promise.all([page.waitForEvent("load"), player.choose("Try again")]);
  expect(await (await player.ready()).rows()).toEqual(rows);
});

test("the warning goes when storage works again", async ({ page, open }) => {
  const player = await open(withGame(BOARD));
  const setItem = await page.evaluateHandle(() => Storage.prototype.setItem);
  await page.evaluate(NO_STORAGE.full);
  await player.click([4, 4]);
  await expect(player.alert).toContainText("nothing will be saved");
  await page.evaluate((setItem) => void Object.assign(Storage.prototype, { setItem }), setItem);
  await player.click([1, 0]);
  await expect(player.alert).toHaveCount(0);
});

test("once storage has room again, a reload gives the latest move", async ({ page, open }) => {
  const player = await open(withGame(BOARD));
  await page.evaluate(NO_STORAGE.full);
  await player.click([4, 4]);
  await loseContext(page);
  await (await player.ready()).click([1, 0]);
  const rows = await player.rows();
  await player.reload();
  expect(await player.rows()).toEqual(rows);
});

const NO_STORAGE = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
};

for (const [name, script] of Object.entries(NO_STORAGE)) {
  test(`with storage ${name} it says so once, plays on, and survives a lost context`, async ({
    page,
    open,
  }) => {
    await page.addInitScript(script);
    const player = await open(withGame(BOARD));
    await player.click([4, 4]);
    await expect(player.alert).toContainText("nothing will be saved");
    await player.choose("Close");
    await player.click([1, 0]);
    await expect(player.alert).toHaveCount(0);
    const rows = await player.rows();
    await loseContext(page);
    expect(await (await player.ready()).rows()).toEqual(rows);
  });
}

const UNREADABLE = {
  "cut short": [(text) => text.slice(0, 40), /damaged/],
  "with an illegal move": [(text) => text.replace("open 4,4", "open 44,4"), /damaged/],
  "of a newer version": [(text) => text.replace('"version":1', '"version":2'), /newer/],
  "with a newer record": [(text) => text.replace("record 1", "record 2"), /newer/],
};

for (const [name, [spoil, message]] of Object.entries(UNREADABLE)) {
  test(`a save ${name} is set aside, with a message`, async ({ page, open, site }) => {
    const player = await open();
    await player.click([4, 4]);
    await page.goto(site.page(""));
    const [key, text] = await onlySave(page);
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, spoil(text)]);
    await open();
    await expect(player.alert).toHaveText(message);
    await player.click([4, 4]);
    expect(await player.status()).toBe("playing");
    expect(Object.values(await stored(page))).toContain(spoil(text));
  });
}

test("a damaged previous game in a released save is set aside, and the good one stays", async ({
  page,
  open,
  site,
}) => {
  const player = await open();
  await player.click([4, 4]);
  const rows = await player.rows();
  await page.goto(site.page(""));
  const [key, text] = await onlySave(page);
  const save = JSON.parse(text);
  const previous = { ...save.game, id: undefined, record: "Isomines record 1\nBoard: ?" };
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [key, JSON.stringify({ ...save, previous })],
  );
  await open();
  await expect(player.alert).toHaveText(/damaged/);
  await player.reload();
  expect(await player.rows()).toEqual(rows);
  await expect(player.alert).toHaveCount(0);
});

test("what version 1 stored opens whole", async ({ page, open, site }) => {
  await page.goto(site.page(""));
  await page.evaluate(
    (entries) => Object.assign(localStorage, entries),
    fixtureJson("storage-v1.json"),
  );
  const player = await open(withGame(BOARD));
  expect(await player.rows()).toEqual(["F1...", ".2111", ".1000", ".2100", "..100"]);
  expect((await player.state()).seconds).toBeGreaterThanOrEqual(61.5);
  await expect(player.button("Flag")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  expect(await results(player)).toContain(
    "Expert · No guessing Played 7 Won 4 Streak 2 Best streak 3 Best times: 92.34 s",
  );
  await expect(player.alert).toHaveCount(0);
});

test("an import merges once, an export carries it on, and a bad file changes nothing", async ({
  page,
  open,
}) => {
  const player = await open("?level=beginner");
  await winHonestly(player);
  const importFile = (text) => player.upload("Import", fileOf("file.json", text));
  const backup = fixtureText("backup-v1.json");
  await player.choose("Menu", "Statistics");
  await importFile(backup.replace('"played": 7', '"played": "many"'));
  await expect(player.alert).toContainText("Nothing was changed");
  for (const text of [backup, `\uFEFF\r\n${backup.replaceAll("\n", "\r\n")}`]) {
    await importFile(text);
    await expect(page.getByText("Settings, statistics and games imported.")).toBeVisible();
  }
  await expect(page.locator(".results")).toHaveText([
    /^Beginner.*Played1Won1/,
    /^Expert.*Played7Won4/,
  ]);
  const exported = JSON.parse(await player.download("Export"));
  expect(exported).toMatchObject({ version: 1, settings: { theme: "dark" } });
  expect(Object.keys(exported.statistics.tallies)).toHaveLength(2);
});

import { fileOf } from "../support/files.ts";
import { expect, test } from "../support/fixtures.ts";
import { BOARD, layoutOf, mines, Player, withGame } from "../support/player.ts";
import { PLAY } from "../support/server.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function visit(context, link) {
  const page = await context.newPage();
  await page.goto(link);
  return Player.of(page, page.locator("iframe"));
}

function recordOf(moves, tags = "") {
  return `Isomines record 1\n${tags}Board: ${mines("convert --to line", BOARD.join("\n"))}${moves.join("\n")}`;
}

test("a game is played, shared, opened in a clean browser, stepped through and reviewed", async ({
  browser,
  site,
  open,
}) => {
  const player = await open("?level=beginner&seed=12");
  const positions = [await player.rows()];
  for (const [tile, button] of [[[4, 4]], [[0, 2], "right"], [[1, 1]], [[0, 0]]]) {
    await player.click(tile, button);
    positions.push(await player.rows());
  }
  const link = await player.copyLink("replay");
  expect(link.startsWith(`${site.url}${PLAY}#game=`)).toBe(true);

  const reader = await visit(await browser.newContext({ reducedMotion: "reduce" }), link);
  for (const rows of positions) {
    expect(await reader.rows()).toEqual(rows);
    await reader.choose("Next move");
  }
  await reader.press("Home", "ArrowRight");
  expect(await reader.rows()).toEqual(positions[1]);
  await reader.choose("Review");
  await expect(reader.frame.getByRole("img", { name: /share of the board/ })).toBeVisible();
  await expect(
    reader.frame.getByRole("list", { name: "Moves" }).getByRole("img").last(),
  ).toHaveAccessibleName(/Needless guess, \d+% risk|A certain mine/);
  await reader.choose("Show the mistake");
  expect(await reader.rows()).toEqual(positions[3]);
  await expect(reader.frame.locator(".sentence")).toContainText(/there was a safe move.*✓/);
  await reader.choose("Play on from here");
  await reader.click([0, 0], "right");
  expect((await reader.rows())[0][0]).toBe("F");
});

test("board and position links open as they were, and leave the reader's own game alone", async ({
  context,
  site,
  open,
}) => {
  const own = await visit(context, site.url + PLAY);
  await own.click([5, 5]);
  const ownRows = await own.rows();
  await own.page.close();

  const player = await open(withGame(BOARD));
  await expect(player.caption).toContainText("first click may be a mine");
  await player.click([4, 4]);
  await player.click([0, 0], "right");
  const [board, position] = [await player.copyLink("board"), await player.copyLink("position")];
  expect(await (await visit(context, position)).rows()).toEqual(await player.rows());
  const fresh = await visit(context, board);
  expect(await fresh.status()).toBe("ready");
  await fresh.win(BOARD);
  expect(await (await visit(context, site.url + PLAY)).rows()).toEqual(ownRows);
});

test("a seeded board is the same in its link, and for a reader who prefers classic", async ({
  browser,
  open,
}) => {
  const player = await open("?level=expert&seed=5");
  const link = await player.copyLink("board");
  await player.frame.locator("#board").press("Space");
  const context = await browser.newContext({ reducedMotion: "reduce" });
  await context.addInitScript(() => {
    localStorage["isomines:settings"] = '{"version":1,"mode":"classic"}';
  });
  const readers = [
    await visit(context, link),
    await open("?level=expert&seed=5", await context.newPage()),
  ];
  for (const reader of readers) {
    await reader.frame.locator("#board").press("Space");
    expect(await reader.rows()).toEqual(await player.rows());
  }
});

test("a link to a board that is slow to deal waits for its mines", async ({ page, open }) => {
  const player = await open("?level=beginner&seed=12");
  await player.choose("Menu", "Share");
  await player.withTimersHeld(async () => {
    // A machine on which a slice of work gets nothing done.
    await page.evaluate(() => {
      let now = performance.now();
      performance.now = () => (now += 100);
    });
    await player.choose("Copy a link to this board");
    await expect(page.getByRole("dialog")).toContainText("Finding a board");
    await page.evaluate(() => delete performance.now);
  });
  await expect(page.getByText("Copied.")).toBeVisible();
  const reader = await visit(page.context(), await page.getByLabel("Text to copy").inputValue());
  await reader.win(layoutOf(12, [9, 9, 10], [4, 4]));
});

test("a replay plays by itself, and a name in it stays text", async ({ open }) => {
  const player = await open(
    withGame(
      recordOf(["0.000 open 4,4", "0.300 flag 0,0", "0.600 open 1,0"], '[Player "<img src=x>"]\n'),
    ),
  );
  await expect(player.frame.locator(".sentence")).toHaveText("A replay of 3 moves by <img src=x>.");
  await player.choose("1×", "Play");
  await expect.poll(async () => (await player.rows())[0]).toBe("F1...");
});

test("a game of 10,000 moves seeks anywhere, with a short list in the page", async ({
  page,
  open,
}) => {
  const player = await open(
    withGame(
      recordOf(Array.from({ length: 10_000 }, (_, index) => `${index}.000 flag ${index % 5},0`)),
    ),
  );
  await page.getByRole("slider").fill("7003");
  expect(await player.state()).toMatchObject({
    seconds: 7002,
    rows: expect.arrayContaining(["FFF.."]),
  });
  expect(await page.locator(".moves li").count()).toBeLessThanOrEqual(300);
  await expect(page.locator(".moves [aria-current=true]")).toContainText("7003");
});

test("text is typed, pasted, chosen or dropped, and bad text leaves the game alone", async ({
  page,
  open,
}) => {
  const player = await open("?level=intermediate");
  await player.click([8, 8]);
  const rows = await player.rows();
  await player.choose("Menu", "Open a game");
  const refusals = {
    "*..\n..\n...": /Line 2: This row has 2 tiles, not 3/,
    "9x9n10#1": /Make the first click/,
  };
  for (const [text, message] of Object.entries(refusals)) {
    await page.getByRole("textbox").fill(text);
    await player.choose("Open");
    await expect(player.alert).toHaveText(message);
  }
  const chooseFile = (buffer) => player.upload("Choose a file", fileOf("board", buffer));
  await chooseFile(Buffer.alloc(5 << 20, "."));
  await expect(player.alert).toContainText("4 MB");
  expect(await player.rows()).toEqual(rows);
  await chooseFile(Buffer.from([4, 3, 0, 1, 2, 2]));
  await expect.poll(() => player.state()).toMatchObject({ width: 4, height: 3, mines: 1 });

  await page.evaluate(() => navigator.clipboard.writeText("\uFEFFMines: 1\r\n..\r\n11\r\n"));
  await player.press("ControlOrMeta+v");
  await expect(player.caption).toContainText("A position to study");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["*.-\n..."], "board.txt"));
    return transfer;
  });
  await page.locator("canvas").dispatchEvent("drop", { dataTransfer });
  await expect.poll(() => player.rows()).toEqual(["..-", "..."]);
  await player.choose("Resume previous game");
  await expect.poll(() => player.rows()).toEqual(rows);
});

test("a record, a picture and other formats are saved, with a word on what they lose", async ({
  page,
  open,
}) => {
  const player = await open(withGame(BOARD));
  await player.click([4, 4]);
  const record = await player.download("Menu", "Share", "Save the record");
  expect(JSON.parse(mines("inspect --json", record))).toMatchObject({
    rows: BOARD,
    status: "playing",
  });
  const picture = await player.download("Save a picture");
  expect([picture.toString("latin1", 1, 4), picture.length > 10_000]).toEqual(["PNG", true]);
  await page.getByLabel("Another format").selectOption("mbf");
  expect([...(await player.download("Save"))].slice(0, 4)).toEqual([5, 5, 0, 4]);
  await expect(player.alert).toContainText("leaves out: the moves");
  await player.press("Escape");
  await player.win(BOARD);
  await expect(page.getByRole("region", { name: "Result" })).toContainText("Assisted");
});

test("saving a live game in any format that shows its mines marks it as assisted", async ({
  page,
  open,
}) => {
  for (const format of ["rawvf", "rows", "mbf", "mbf-hex", "tatham", "mine"]) {
    const player = await open(`?id=${format}${withGame(BOARD)}`);
    await player.click([4, 4]);
    await player.choose("Menu", "Share");
    await page.getByLabel("Another format").selectOption(format);
    await player.download("Save");
    await player.press("Escape");
    await player.win(BOARD);
    await expect(page.getByRole("region", { name: "Result" }), format).toContainText("Assisted");
  }
});

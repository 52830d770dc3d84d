import { expect, test } from "../support/fixtures.ts";
import { BOARD, layoutOf, mines, tilesOf, withGame } from "../support/player.ts";

const ONE_ONE = ["mines: 3", ".....", ".....", "11..."];

test("a hint shows where, then why, then moves, and following hints wins", async ({ open }) => {
  const player = await open("?level=beginner&seed=12");
  await player.click([4, 4]);
  const [rows, plain] = [await player.rows(), await player.picture()];
  await player.choose("Hint");
  await expect(player.caption).toContainText("Look at the ringed number");
  const looking = await player.picture();
  await player.choose("Explain");
  await expect(player.caption).toContainText("So the ! tile is a mine");
  expect([plain.equals(looking), looking.equals(await player.picture())]).toEqual([false, false]);
  expect(await player.rows()).toEqual(rows);
  await player.choose("Do it");
  expect(tilesOf(await player.rows(), /F/)).toHaveLength(1);
  while ((await player.status()) === "playing") await player.press("h");
  await expect(player.frame.getByRole("region", { name: "Result" })).toContainText(
    /You won.*Assisted/,
  );
});

const REASONS = [
  [
    "en",
    ONE_ONE,
    "The ringed 1 needs 1 mine, and it can only lie in the stripes. That gives the boxed 1 its mine, so the ✓ tiles are safe.",
  ],
  ["ko", ONE_ONE, "빗금 칸에 지뢰 1개가 꼭 있습니다"],
  ["ja", ONE_ONE, "しま模様のマスに地雷が必ず1個あります"],
  [
    "en",
    ["mines: 3", "..F..", ".....", "..F..", "11..."],
    "the ✕ tile is safe. That flag is wrong.",
  ],
  [
    "en",
    ["mines: 1", "FFF", "111", "000"],
    /touches 1 mine that other numbers prove, so the ✕ tile/,
  ],
  [
    "en",
    ["mines: 2", "....", "....", "1..1"],
    "Only 2 mines are left, and the ringed numbers need both.",
  ],
  ["en", ["mines: 1", "..", "11"], /you must guess.*50%/],
  ["en", ["mines: 1", "..", "31"], "This position is impossible"],
];

test("each kind of reason is put into words", async ({ open }) => {
  for (const [lang, position, sentence] of REASONS) {
    const player = await open(`?lang=${lang}${withGame(position)}`);
    await player.press("h");
    while (
      /^(Explain|Next|설명|다음|解説|次へ)/.test(await player.frame.locator(".hint").textContent())
    )
      await player.press("h");
    await expect(player.caption).toContainText(sentence);
  }
});

test("the odds are drawn and spoken, and mark the game as assisted", async ({ page, open }) => {
  const player = await open(withGame(BOARD));
  await player.click([1, 0]);
  await player.press("ArrowLeft");
  const plain = await player.picture();
  await player.press("o", "s");
  expect(plain.equals(await player.picture())).toBe(false);
  await expect(page.getByRole("status")).toContainText("closed, 20% risk, column 1, row 1");
  await player.reload();
  await player.win(BOARD);
  await expect(page.getByRole("region", { name: "Result" })).toContainText("Assisted");
});

test("a start that was passed over is still the hint", async ({ open }) => {
  const player = await open(withGame(["start: 4,4", ...BOARD]));
  await player.click([1, 0]);
  await player.press("h", "h");
  expect((await player.rows())[4][4]).toBe("0");
});

test("a loss says whether a safe move existed", async ({ page, open }) => {
  const player = await open("?level=beginner&seed=12");
  await player.click([4, 4]);
  await player.click(tilesOf(layoutOf(12, [9, 9, 10], [4, 4]), /\*/)[0]);
  await expect(page.getByRole("region", { name: "Result" })).toContainText("There was a safe move");
  await open(withGame(["*.", "oo"]));
  await player.click([0, 0]);
  await expect(page.getByRole("region", { name: "Result" })).toContainText(
    "No safe move existed. That one had a 50% risk.",
  );
});

test("a hard board is dealt in slices, can be cancelled, and is never passed off as fair", async ({
  page,
  open,
}) => {
  const player = await open("?width=30&height=30&mines=600&seed=1");
  await player.withTimersHeld(async () => {
    await page.mouse.click(...Object.values(await player.at([15, 15])));
    await expect(page.getByRole("progressbar")).toBeVisible();
    await player.choose("Cancel");
    await expect(page.getByRole("progressbar")).toBeHidden();
  });
  await expect(player.caption).toContainText("Open any tile");
  await player.click([15, 15]);
  await expect(player.alert).toContainText("No guess-free board");
  expect(await player.status()).toBe("ready");
  await player.choose("Play a classic board");
  await expect(player.caption).toContainText("you may have to guess");
  expect((await player.rows())[15][15]).toBe("0");
});

test("the daily board follows the UTC date, and its result spoils nothing", async ({
  browser,
  open,
}) => {
  const play = async (timezoneId, time) => {
    const context = await browser.newContext({
      timezoneId,
      reducedMotion: "reduce",
      permissions: ["clipboard-read", "clipboard-write"],
    });
    const page = await context.newPage();
    await page.addInitScript((now) => {
      window.Date = class extends Date {
        constructor(...given) {
          super(...(given.length ? given : [now]));
        }
      };
    }, time);
    const player = await open("?daily&level=beginner", page);
    await expect(player.caption).toHaveText(
      `Daily board · ${time.slice(0, 10)}. Start on the marked tile.`,
    );
    await player.press("Space");
    return player;
  };
  const [seoul, lima] = [
    await play("Asia/Seoul", "2027-03-04T23:00Z"),
    await play("America/Lima", "2027-03-04T01:00Z"),
  ];
  expect(await seoul.rows()).toEqual(await lima.rows());
  expect(await seoul.rows()).not.toEqual(await (await play("UTC", "2027-03-05T01:00Z")).rows());
  while ((await lima.status()) === "playing") await lima.press("h");
  await lima.choose("Copy result");
  await expect(lima.frame.getByText("Copied.")).toBeVisible();
  expect(await lima.page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Isomines 2027-03-04 · Beginner\n(🟩){10} [\d.]+ s \(assisted\)\nhttp\S+\/\?daily&level=beginner$/u,
  );
});

test("a hint names its pattern, and walks through a long proof on the board", async ({
  page,
  open,
}) => {
  const player = await open(withGame("mines: 4\n.....\n.....\n11211"));
  await player.choose("Hint");
  await expect(player.caption).toContainText(/^A 1-1 pattern\. Compare/);

  await open(withGame("mines: 8\n1F3..\n12..2\n23..2\nFF32F\n3F211"));
  await player.choose("Hint", "Explain");
  await expect(player.caption).toHaveText("1/10 · Suppose the ● tile were a mine.");
  await expect(page.getByRole("status")).toContainText("Outlined: column 5, row 1.");
  const supposing = await player.picture();
  await player.choose("Next");
  expect(supposing.equals(await player.picture())).toBe(false);
  await player.press(..."hhhhhhhh");
  await expect(player.caption).toHaveText(/^10\/10 · But then the ringed 3 would touch too few/);
  await player.press("h");
  await expect(player.caption).toContainText("the ✓ tile is safe");
});

test("New game deals the chosen logic, as `mines` does for a seed", async ({ page, open }) => {
  const player = await open("?level=beginner&seed=3&logic=hard");
  await player.click([4, 4]);
  const { rows } = JSON.parse(mines("generate --level beginner --seed 3 --logic hard --json"));
  await player.win(rows);
  await player.choose(/Choose a level/);
  await expect(page.getByLabel("Logic")).toHaveValue("hard");
  await page.getByLabel("Logic").selectOption("Easy");
  await player.choose(/^Expert/);
  await expect(player.button(/Choose a level/)).toContainText("Expert · Easy");
});

// What an author adds to a board: true posters, annotations, explanations and comments.

import { readAnnotations, writeAnnotations } from "../../web/games/mines/picture/annotations.ts";
import { SCRIPT, typed } from "../support/embeds.ts";
import { expect, test } from "../support/fixtures.ts";
import { mines, Player, start, withGame } from "../support/player.ts";
import { GAME } from "../support/server.ts";

const LAYOUT = ["*..*", ".*oo", ".ooo"];
const PUZZLE = ["mines: 3", "...", "...", "121"];
const RECORD = [
  "Isomines record 1",
  "Board: mines1-5x4-3-63jfb23o0r2ln",
  "# Before <b>all</b>.",
  "0.000 open 0,0",
  "0.100 flag 0,2 # The corner.",
  "0.100 chord 1,2",
  "0.200 open 4,0 # Ouch.",
];

test.use({ viewport: { width: 720, height: 640 } });

test("a position is a picture with no click and no WebGL, fetched as it comes into view", async ({
  page,
  site,
}) => {
  const attributes =
    'kind="figure" start="visible" rings="2,2" letters="1,1" shade="blue 0,1-0,2" caption="See <A>."';
  const figures =
    typed(LAYOUT, attributes) +
    typed(LAYOUT, 'kind="figure" lang="ko"') +
    typed(LAYOUT, 'kind="figure" alt="My words"');
  await page.goto(site.page(`${SCRIPT}<div style="height:3000px"></div>${figures}`));
  await expect(page.getByText("See <A>.")).toBeAttached();
  expect(site.requests).toEqual(["page-0.html", `${GAME}embed.js`]);
  await page.mouse.wheel(0, 2800);
  const pictures = page.getByRole("img");
  await expect(pictures.first()).toHaveAccessibleName(
    "Minesweeper board, 4 columns by 3 rows, 3 mines. Row 1: closed ×4. Row 2: closed ×2, 2, 1. Row 3: closed, 1, 1, blank. " +
      "Ringed: column 3, row 3. Marked A: column 2, row 2. Shaded blue: column 1, row 2; column 1, row 3.",
  );
  await expect(pictures.nth(1)).toHaveAccessibleName(/^지뢰찾기 판/);
  await expect(pictures.nth(2)).toHaveAccessibleName("My words");
  await expect(pictures.first().locator("text")).toHaveText(["1", "1", "1", "2", "A"]);
  await expect(page.locator("iframe, button")).toHaveCount(0);
  expect(site.requests.filter((path) => !/page-0|embed|inspector/.test(path))).toEqual([]);
});

test("the poster is the true board in every format and view, and never another", async ({
  page,
  site,
}) => {
  const converted = ["line", "mine", "record"].map((format) => [
    mines(`convert --to ${format}`, LAYOUT.join("\n")),
  ]);
  const emoji = ["3 mines", "⬜⬜⬜⬜", "⬜⬜2️⃣1️⃣", "⬜1️⃣1️⃣0️⃣"];
  const same = [LAYOUT, emoji, ...converted].map((rows) => typed(rows));
  const others = [typed(LAYOUT, 'view="flat"'), typed(RECORD, 'move="2"'), typed(["*..", ".."])];
  await page.goto(site.page(SCRIPT + [...same, ...others].join("")));
  const posters = page.locator("iso-mines button svg");
  await expect(posters).toHaveCount(7);
  const drawings = await posters.evaluateAll((all) => all.map((svg) => svg.innerHTML));
  expect(new Set(drawings.slice(0, 5)).size).toBe(1);
  expect(drawings[5]).toContain("matrix(48,0 0,48");
  await expect(posters.last()).toHaveAttribute("aria-label", /After move 2 of 4.*Row 3: flag/);
  await expect((await start(page, 7)).alert).toContainText("This row has 2 tiles");
});

test("a figure whose picture cannot be drawn can still be opened", async ({ page, site }) => {
  await page.route("**/inspector*.wasm", (route) => route.abort());
  await page.goto(site.page(SCRIPT + typed(LAYOUT, 'kind="figure" rings="2,2"')));
  await expect(page.getByText("Show the board", { exact: true })).toHaveCSS("opacity", "1");
  await expect((await start(page)).frame.locator(".annotations circle")).toHaveCount(2);
});

test("a puzzle's signs follow its tiles and are spoken, and its explanation comes with the solution", async ({
  open,
}) => {
  const player = await open(
    `?kind=puzzle&rings=1,2&letters=x%3D0,1&explanation=So+<i>.${withGame(PUZZLE)}`,
  );
  const { frame } = player;
  const distanceOfRing = async () => {
    const { x, y } = await player.at([1, 2]);
    const box = await frame.evaluate(() =>
      document.querySelector(".annotations circle")?.getBoundingClientRect().toJSON(),
    );
    return box ? Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) : Infinity;
  };
  await expect.poll(distanceOfRing).toBeLessThan(1);
  await player.choose(/top-down/i);
  await player.page.setViewportSize({ width: 400, height: 600 });
  await expect.poll(distanceOfRing).toBeLessThan(1);

  const board = frame.getByRole("application");
  await expect(board).toHaveAccessibleDescription(
    /^Ringed: column 2, row 3. Marked x: column 1, row 2./,
  );
  await board.focus();
  await player.press("ArrowLeft");
  await expect(frame.locator("#voice")).toHaveText("closed, column 1, row 2. Marked x.");

  await player.choose("Hint");
  await expect(frame.locator(".annotations circle")).toHaveCount(1);
  const explanation = frame.getByRole("region", { name: "Explanation" });
  await player.click([0, 1], "right");
  await player.click([2, 1], "right");
  await expect(explanation).toBeHidden();
  await player.click([1, 1]);
  await expect(frame.locator("#voice")).toContainText("So <i>.");
  await player.reload();
  await expect(explanation).toContainText("So <i>.");
  await player.choose("Start over");
  await expect(explanation).toBeHidden();
});

test("annotations belong to the author's board, and a bad one is named", async ({ page, site }) => {
  await page.goto(site.page(SCRIPT + typed(PUZZLE, 'kind="puzzle" rings="0,2 7,7"')));
  const player = await start(page);
  await expect(player.alert).toContainText("“7,7” is not a valid rings");
  await expect(player.frame.locator(".annotations circle")).toHaveCount(2);
  await page.locator("iso-mines").evaluate((game) => game.load("*.*\nooo"));
  await expect(player.frame.locator(".annotations circle")).toHaveCount(0);
});

test("annotations are read as people type them, and written back the same", () => {
  const rows = ["....", ".-..", "...."];
  const read = (options) => readAnnotations((name) => options[name], rows);
  const clean = {
    rings: "0,0 3,2",
    letters: "A=2,0 B=0,2 x=1,0",
    shade: "yellow 0,1 2,1 blue 2,1",
  };
  const loose = {
    rings: " (3, 2); (0,0) ",
    letters: "x: 1,0, 0,2 A 2,0",
    shade: "2,1–0,1 BLUE 2,1",
  };
  for (const options of [clean, loose]) {
    const { annotations, mistakes } = read(options);
    expect([writeAnnotations(annotations), mistakes]).toEqual([clean, []]);
  }
  const { mistakes } = read({
    rings: "1,1 4,0 b2 3",
    letters: "ABC=0,0",
    shade: "0,0 ".repeat(501),
  });
  expect(mistakes.map(({ value }) => value.slice(0, 3))).toEqual([
    "1,1",
    "4,0",
    "b2",
    "3",
    "ABC",
    "0,0",
  ]);
});

test("a replay opens at its move, waits at each comment as it plays, and shares them", async ({
  page,
  open,
}) => {
  await page.clock.install();
  const player = await open(`?move=2${withGame(RECORD)}`);
  const comment = player.frame.locator(".comment");
  const sentence = player.frame.locator(".sentence");
  await expect(comment).toHaveText("The corner.");
  await expect(player.frame.getByRole("img", { name: "Has a comment" })).toHaveCount(2);
  await player.press("Home");
  await expect(comment).toHaveText("Before <b>all</b>.");

  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await page.keyboard.press("Space");
  await page.clock.runFor(1200);
  await expect(sentence).toContainText("2/4");
  await expect(player.frame.locator("#voice")).toHaveText("The corner.");
  await page.clock.runFor(1000);
  await expect(comment).toHaveText("Ouch.");
  await page.clock.resume();

  const link = mines("convert --to link", mines("convert --to rawvf", RECORD.join("\n")));
  await open(`?move=last${withGame(link)}`);
  await expect(comment).toHaveText("Ouch.");
});

test("on a phone, the board holds still as comments come and go", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(site.page(SCRIPT + typed(RECORD, 'kind="figure" start="visible"')));
  const player = await Player.of(page, page.locator("iframe"));
  const boxes = new Set();
  for (const _ of RECORD.slice(3)) {
    await player.choose("Next move");
    boxes.add(JSON.stringify(await player.frame.locator("#board").boundingBox()));
  }
  expect(boxes.size).toBe(1);
});

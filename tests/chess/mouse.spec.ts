import { SCHOLARS_MATE, test } from "../support/chess.ts";
import { expect } from "../support/fixtures.ts";
import { centreOf, withGame } from "../support/player.ts";

test("a game is won by clicks and drags, reviewed, and played on from its blunder", async ({
  page,
  open,
}) => {
  const player = await open("?opponent=friend");
  await player.click("g1");
  await expect(page.getByRole("gridcell", { name: "can move here" })).toHaveCount(2);
  await player.drag("e2", "e4");
  await player.clicks(SCHOLARS_MATE.slice(2).join(" "));
  expect(await player.state()).toMatchObject({ status: "checkmate", result: "1-0" });
  await expect(player.caption).toHaveText("Checkmate. White wins.");
  await expect(page.locator("#e8")).toHaveClass(/check/);
  await expect(page.locator(".trail")).toHaveCount(2);
  await expect(player.card("White").getByRole("img")).toHaveAccessibleName(
    "Has taken: pawn. Ahead by 1",
  );

  await player.click("a7");
  await expect(player.caption).toHaveText("Checkmate. White wins.");
  await player.choose("Review");
  await expect(player.caption).toContainText("1 blunder");
  await player.choose("Nf6??");
  await expect(player.caption).toContainText("Now Qxf7# gives checkmate. Better was");
  await expect(page.locator(".mark")).toHaveCount(1);
  await player.choose("Play on from here");
  expect(await player.moves()).toBe("e4 e5 Bc4 Nc6 Qh5");
});

test("the engine is fetched when it is first wanted, hints in steps, and is beaten", async ({
  page,
  open,
  site,
}) => {
  const player = await open(`?level=1${withGame("7k/8/8/8/8/8/R7/1R2K3 w - - 0 1")}`);
  expect(site.requests.filter((path) => path.includes("chunks/"))).toEqual([]);
  await player.choose("Hint");
  await expect(player.caption).toHaveText(/^Look at the rook on/);
  await player.choose("Hint: Why?");
  await expect(player.caption).toContainText("forces mate in two");
  await player.clicks("a2 a7");
  await expect(player.voice).toHaveText("Black: king to g8.");
  await player.clicks("b1 b8");
  await expect(player.caption).toHaveText("Checkmate. You win!");
  expect(page.workers()).toHaveLength(1);
});

test("an engine that does not arrive can be tried again", async ({ page, open }) => {
  await page.context().route("**/worker-*.wasm", (route) => route.abort(), { times: 1 });
  const player = await open("?side=black&level=1");
  await player.choose("Try again");
  await expect(player.caption).toHaveText("Your move.");
});

test("an illegal move is refused with its reason, and the piece goes back", async ({
  page,
  open,
}) => {
  const player = await open(withGame("4k3/8/8/8/1b6/2N5/8/4K3 w - - 0 1"));
  await player.drag("c3", "d5");
  await expect(player.caption).toHaveText("That knight is pinned by the piece on b4.");
  const home = await player.at("c3");
  const centres = await Promise.all((await page.locator(".pieces > *").all()).map(centreOf));
  expect(centres.some(({ x, y }) => Math.hypot(x - home.x, y - home.y) < 1)).toBe(true);
});

test("the promotion picker stays inside the board at either end, and cancels", async ({
  page,
  open,
}) => {
  const player = await open(`?opponent=friend${withGame("8/P7/7k/8/8/4K3/7p/8 w - - 0 1")}`);
  const picker = page.getByRole("group", { name: "Choose what the pawn becomes." });
  const board = await page.getByRole("grid").boundingBox();
  for (const [squares, piece] of [
    ["a7 a8", "queen"],
    ["h2 h1", "knight"],
  ]) {
    await player.clicks(squares);
    const { x, y, width, height } = await picker.boundingBox();
    const margins = [x - board.x, y - board.y];
    margins.push(board.width - width - margins[0], board.height - height - margins[1]);
    expect(Math.min(...margins)).toBeGreaterThan(-1);
    await player.click("d4");
    await expect(picker).toBeHidden();
    // With no pause, as a quick player does it.
    await player.clicks(squares);
    await player.button(piece).click();
  }
  expect(await player.moves()).toBe("a8=Q h1=N");
});

test("rotating turns the board and swaps the cards", async ({ page, open }) => {
  const player = await open("?opponent=friend");
  const colourOf = (name) =>
    page.locator(`#${name}`).evaluate((cell) => getComputedStyle(cell).backgroundColor);
  const [corner, light] = [await player.at("h1"), await colourOf("h1")];
  const seat = await centreOf(player.card("White"));
  expect(await colourOf("a1")).not.toBe(light);
  await player.choose("Rotate");
  expect(await player.at("a8")).toEqual(corner);
  expect(await colourOf("a8")).toBe(light);
  expect(await centreOf(player.card("Black"))).toEqual(seat);
  await player.clicks("e2 e4");
  expect(await player.moves()).toBe("e4");
});

test("a move glides, unless the reader asks for less motion", async ({ page, open }) => {
  const player = await open("?opponent=friend");
  await page.evaluate(() => {
    window.glides = 0;
    addEventListener("transitionrun", () => window.glides++);
  });
  await player.clicks("e2 e4");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.clicks("e7 e5");
  await expect.poll(() => page.evaluate(() => window.glides)).toBe(1);
});

test("a clock counts down, stands behind a dialog, and ends the game", async ({ page, open }) => {
  await page.clock.install();
  const player = await open("?opponent=friend&clock=1+0");
  await player.clicks("e2 e4");
  await player.choose("Menu");
  await player.button("Resign as Black").waitFor();
  await page.clock.fastForward(120_000);
  await player.press("Escape");
  const clock = player.card("Black").getByRole("timer");
  await expect(clock).toHaveClass(/running/);
  await page.clock.fastForward(20_000);
  await expect(clock).toHaveText(/^0:[123]\d$/);
  await page.clock.fastForward(41_000);
  await expect(player.caption).toHaveText("Time is up. White wins.");
});

test("New game sets the terms, and the menu offers a draw", async ({ page, open }) => {
  const player = await open();
  await player.choose("Menu", "Offer a draw");
  await expect(page.locator("body")).not.toHaveClass(/covered/);
  await expect(player.caption).toContainText("declined");
  await player.choose("New game", "A friend", "Black");
  await page.getByLabel("Clock").selectOption("3+2");
  await page.getByLabel("Start from").selectOption("chess960");
  await player.choose("Start");
  await expect(page.locator("#near").getByRole("group")).toHaveText("Black3:00");
  await player.choose("Menu", "Offer a draw", "Accept");
  expect(await player.state()).toMatchObject({ status: "agreed", result: "1/2-1/2" });
});

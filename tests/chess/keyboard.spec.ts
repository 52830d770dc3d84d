import { check } from "../support/axe.ts";
import { test } from "../support/chess.ts";
import { expect } from "../support/fixtures.ts";
import { withGame } from "../support/player.ts";

const ANNOTATED = "{Look.} 1. e4! {Good. [%cal Gg1f3]} e5 (1... c5 {Sharp.}) 2. Qh5 Nc6 3. Qxe5+ *";

test("a game is won by walking the board and by typing, and all of it is spoken", async ({
  page,
  open,
}) => {
  const player = await open("?opponent=friend");
  await player.press("Tab", "ArrowRight");
  await expect(page.getByRole("grid")).toHaveAttribute("aria-activedescendant", "f2");
  await expect(page.locator("#f2")).toHaveAccessibleName("f2 White pawn");
  await player.press("Space");
  await expect(player.voice).toHaveText("f2 White pawn picked. It can go to f3, f4.");
  await player.press("ArrowUp", "Enter");
  await expect(player.voice).toHaveText("White: pawn to f3.");

  await player.press("/");
  await page.keyboard.type("e5\nnf3\n");
  await expect(player.voice).toHaveText("A piece of the same side is on f3.");
  await page.keyboard.type("ｇ４\n");
  await player.press("Escape", "q", "Space", ...Array(4).fill(["ArrowDown", "ArrowRight"]).flat());
  await player.press("Space");
  await expect(player.voice).toHaveText("Black: queen to h4, checkmate. Checkmate. Black wins.");
  expect(await player.moves()).toBe("f3 e5 g4 Qh4#");
});

test("keys and typed words read the board, and a pawn is promoted by keys", async ({ open }) => {
  const player = await open(
    `?opponent=friend&clock=5${withGame("8/1P6/7k/8/8/4K3/8/8 w - - 0 1")}`,
  );
  for (const [key, answer] of [
    ["7", "b7 White pawn"],
    ["i", "e3 White king"],
    ["c", "White 5:00, Black 5:00"],
    ["s", "White: king e3, pawn b7. Black: king h6."],
  ]) {
    await player.press(key);
    await expect(player.voice).toHaveText(answer);
  }
  await player.press("p", "Space", "ArrowUp", "Space");
  await expect(player.button("queen")).toBeFocused();
  await player.press("ArrowDown", "Enter");
  await expect(player.frame.getByRole("grid")).toBeFocused();
  await player.type("last");
  await expect(player.voice).toHaveText("1. White: pawn to b8, promotes to rook.");
  await player.type("K");
  await expect(player.caption).toHaveText("e3 White king, h6 Black king");
  await player.type("undo", "b8=N");
  expect(await player.state()).toMatchObject({ status: "dead", moves: ["b8=N"] });
});

test("no key reaches the game while a dialog is open, even one that has lost the focus", async ({
  page,
  open,
}) => {
  const player = await open("?opponent=friend");
  await player.clicks("e2 e4");
  await player.choose("Menu");
  await player.tabOutOfDialog();
  await player.press("u", "Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect((await player.state()).moves).toEqual(["e4"]);
});

test("a figure is stepped through by keys, with its comments and variations", async ({ open }) => {
  const player = await open(`?kind=figure${withGame(ANNOTATED)}`);
  await player.press("ArrowRight");
  await expect(player.voice).toHaveText(
    "1. White: pawn to e4, good move. Good. Arrow from g1 to f3.",
  );
  await player.press(".");
  await expect(player.voice).toContainText("V shows a variation.");
  await player.press("v");
  await expect(player.voice).toContainText("Sharp.");
  await expect(player.button("c5")).toHaveAttribute("aria-current", "step");
  await player.press("Home", "End");
  expect((await player.state()).ply).toBe(5);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe passes the ${colorScheme} game, its dialogs and its pages`, async ({
    page,
    open,
    site,
  }) => {
    await page.emulateMedia({ colorScheme });
    const player = await open(withGame([`[White "A"][WhiteTitle "GM"] ${ANNOTATED}`, "1. e5"]));
    await player.choose("Menu", "Review");
    await player.choose("Qxe5+??");
    await check(page, "a review under an alert");
    for (const way of [["Game 1 of 2"], ["New game"], ["Menu"], ["Menu", "Share"]]) {
      await player.choose(...way);
      await page.getByRole("dialog").waitFor();
      await check(page, String(way));
      await player.press("Escape");
    }
    await open(`?clock=5${withGame("8/1P6/7k/8/8/4K3/8/8 w - - 0 1")}`);
    await player.clicks("b7 b8");
    await check(page, "a promotion");
    for (const path of ["posts/chess/", "builder/chess/"]) {
      await page.goto(site.url + path);
      await page.frameLocator("iframe").first().getByRole("grid").waitFor();
      await check(page, path);
    }
  });
}

import { ChessPlayer, test } from "../support/chess.ts";
import { fileOf, fixtureJson } from "../support/files.ts";
import { expect } from "../support/fixtures.ts";
import { withGame } from "../support/player.ts";
import { replaceShelf } from "../support/shelf.ts";

test("a file of many games gets a chooser, and a bad move is named", async ({ page, open }) => {
  const games = [
    '[White "Müller"]\r\n[WhiteTitle "FM"]\r\n[WhiteElo "2301"]\r\n\r\n1. e4 {<b>Bold</b>} 1-0',
    '[White "<img src=x>"]\r\n\r\n1. d4 d5 2. Kd3 c5 *',
  ];
  const player = await open();
  await player.choose("Menu", "Open a game");
  await player.upload("Choose a file", fileOf("a.pgn", games.join("\r\n\r\n"), "latin1"));
  await expect(player.card("White")).toHaveText("FMMüller2301");
  await expect(page.getByText("<b>Bold</b>", { exact: true })).toBeVisible();
  await expect(player.alert).toHaveText(/^Game 2, move 2\. Kd3: illegal move\./);

  await player.choose("Game 1 of 2");
  await page.getByLabel("Search").fill("IMG");
  await expect(page.locator(".games button")).toHaveCount(1);
  await player.choose(/<img src=x>/);
  expect(await player.state()).toMatchObject({ moves: ["d4", "d5"], warning: /Kd3/ });
});

test("what cannot be opened is refused with its cause, and the text stays", async ({
  page,
  open,
}) => {
  const player = await open();
  await player.choose("Menu", "Open a game");
  const text = page.getByRole("dialog").getByRole("textbox");
  await text.fill("8/8/8/8/8/8/8/4K3 w - - 0 1");
  await player.choose("Open");
  await expect(player.alert).toHaveText("Game 1: bad FEN. Each side needs exactly one king.");
  await expect(text).not.toBeEmpty();
  await player.upload("Choose a file", fileOf("big.pgn", " ".repeat(4 * 1024 * 1024 + 1)));
  await expect(player.alert).toHaveText("That is over the limit of 4 MB.");
});

test("a game is shared as FEN, PGN and a link", async ({ page, open, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const player = await open("?opponent=friend");
  await player.type("e4", "f5", "Qh5");
  const { fen } = await player.state();
  await player.choose("Menu", "Share", "Copy FEN");
  await expect(page.getByLabel("Text to copy")).toHaveValue(fen);
  expect(String(await player.download("Save a PGN file"))).toContain("1. e4 f5 2. Qh5+ *");
  await player.press("Escape");

  const link = await player.copyLink("game");
  await player.choose("Take back", "Menu", "Open a game");
  await page.getByRole("dialog").getByRole("textbox").fill(link);
  await player.choose("Open");
  await expect.poll(() => player.moves()).toBe("e4 f5 Qh5+");
  await page.goto(link);
  expect(await (await ChessPlayer.of(page, page.locator("iframe"))).state()).toMatchObject({ fen });
});

test("a game outlives a reload, shows in another tab, and comes back from an export", async ({
  page,
  open,
  context,
}) => {
  const player = await open("?opponent=friend");
  await player.clicks("e2 e4");
  await player.reload();
  const other = await open("?opponent=friend", await context.newPage());
  await other.clicks("e7 e5");
  await expect.poll(() => player.moves()).toBe("e4 e5");
  await other.page.close();

  await player.choose("New game", "Start", "Menu", "My games");
  await expect(player.shelf).toHaveText(/A friend1 move/);
  const exported = await player.download("Export");
  await player.choose("Delete", "Delete for good");
  await expect(player.shelf).toHaveCount(0);
  await player.upload("Import", fileOf("export.json", exported));
  await player.choose("Resume");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await player.moves()).toBe("e4 e5");
});

test("version 1 of each kind of save opens, and a damaged one is set aside", async ({
  page,
  open,
}) => {
  const cases = fixtureJson("chess-saves.json");
  await open();
  for (const { query, game, key, save, state } of cases) {
    await page.evaluate((pair) => localStorage.setItem(...pair), [key, JSON.stringify(save)]);
    const player = await open(query + (game ? withGame(game) : ""));
    expect(await player.state(), key).toMatchObject(state);
  }

  const [{ query, key, save }] = cases;
  const damaged = JSON.stringify({ ...save, game: { ...save.game, pgn: "1. e5" } });
  await page.evaluate((pair) => localStorage.setItem(...pair), [key, damaged]);
  await expect((await open(query)).alert).toContainText("set aside");
});

test("version 1 of the shelf's database and of an export opens", async ({ page, open }) => {
  const { entries, exported } = fixtureJson("chess-shelf.json");
  const shelved = [/A friend1 move/, /Checkmate\. Black wins\./];
  const player = await open("?opponent=friend");
  await player.choose("Menu", "My games");
  await player.upload("Import", fileOf("export.json", JSON.stringify(exported)));
  await expect(player.shelf).toHaveText(shelved);

  await replaceShelf(page, "chess", entries);
  await player.reload();
  await player.choose("Menu", "My games");
  await expect(player.shelf).toHaveText(shelved);
  await player.choose("Resume");
  await expect.poll(() => player.moves()).toBe("e4 e5");
});

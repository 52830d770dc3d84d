import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "../../web/build/paths.ts";
import { CHESS_GAME, CHESS_SCRIPT, ChessPlayer, startChess, test } from "../support/chess.ts";
import { CSP, recordEvents } from "../support/embeds.ts";
import { expect } from "../support/fixtures.ts";
import { withGame } from "../support/player.ts";

const LADDER = "7k/8/8/8/8/8/R7/1R2K3 w - - 0 1";

test("a diagram is drawn and described with no wasm, and a bad one says why", async ({
  page,
  site,
}) => {
  const diagram = `<iso-chess kind="figure" start="visible" marks="a2a7 Rh8" game="${LADDER}"></iso-chess>`;
  const bad = `<iso-chess kind="figure" game="${LADDER.replace("R7", "R8")}"></iso-chess>`;
  await page.goto(site.page(CHESS_SCRIPT + diagram));
  const picture = page.getByRole("img");
  await expect(picture).toHaveAccessibleName(
    "White: king e1, rook b1 a2. Black: king h8. White to move. a2 → a7, ○h8",
  );
  await expect(picture.locator("g[transform]")).toHaveCount(4);
  await expect(picture.locator(".mark")).toHaveCount(2);
  expect((await page.locator("iso-chess").first().boundingBox()).height).toBe(400);
  await page.waitForLoadState("networkidle");
  expect(site.requests.slice(1)).toEqual([`${CHESS_GAME}embed.js`]);

  await page.goto(site.page(CHESS_SCRIPT + bad));
  const player = await startChess(page.locator("iso-chess"));
  await expect(player.alert).toContainText("eight ranks of eight squares");
});

test("a game's poster is the position at which it opens", async ({ page, site }) => {
  await page.goto(
    site.page(`${CHESS_SCRIPT}<iso-chess move="3" game="1. e4 d5 2. exd5 Qxd5"></iso-chess>`),
  );
  await expect(page.locator("button svg")).toHaveAttribute(
    "aria-label",
    /h2 d5\. Black: king e8, queen d8/,
  );
});

test("the element and the engine are within their sizes", () => {
  const size = (path) => gzipSync(readFileSync(join(DIST, CHESS_GAME, path))).length;
  const engine = readdirSync(join(DIST, CHESS_GAME, "chunks")).filter((name) =>
    /^worker/.test(name),
  );
  expect(size("embed.js")).toBeLessThanOrEqual(9000);
  expect(engine).toHaveLength(2);
  expect(size(`chunks/${engine[0]}`) + size(`chunks/${engine[1]}`)).toBeLessThanOrEqual(25_000);
});

test("the engine plays under a strict policy and in a sandbox, and the host hears of it", async ({
  page,
  site,
}) => {
  for (const [sandbox, headers] of [
    ["", { "Content-Security-Policy": CSP }],
    ['sandbox="allow-scripts"', { "Access-Control-Allow-Origin": "*" }],
  ]) {
    site.headersFor = (path) => (path.startsWith(CHESS_GAME) ? headers : {});
    await page.goto(
      site.page(`${CHESS_SCRIPT}<iso-chess ${sandbox} game="${LADDER}"></iso-chess>`),
    );
    await recordEvents(page);
    const player = await startChess(page.locator("iso-chess"));
    await player.clicks("a2 a7");
    await expect.poll(() => player.moves()).toBe("Ra7 Kg8");
    await player.clicks("b1 b8");
    await expect
      .poll(() => page.evaluate(() => window.events.map(([name, { move }]) => move ?? name)))
      .toEqual(["ready", "Ra7", "Kg8", "Rb8#", "won"]);
  }
});

test("scripts choose, play and load, and get the reason for a refusal", async ({
  page,
  open,
  site,
}) => {
  await open(`?opponent=friend${withGame(LADDER)}`);
  expect(await page.evaluate(() => isomines.choices())).toContain("Rb8+");
  await expect(page.evaluate(() => isomines.play("Ke3"))).rejects.toThrow(
    "The king cannot move to e3",
  );
  expect(await page.evaluate(() => isomines.play("Rb8").moves)).toEqual(["Rb8+"]);

  await page.goto(site.page(`${CHESS_SCRIPT}<iso-chess level="9"></iso-chess>`));
  const load = (text) => page.locator("iso-chess").evaluate((game, text) => game.load(text), text);
  expect(await load("1. d4 d5")).toMatchObject({ moves: ["d4", "d5"], warning: /level/ });
  await expect(load("nonsense")).rejects.toThrow("no FEN or PGN");
});

test("the post's game ends in its diagram, and its puzzles can be failed and solved", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 800, height: 700 });
  await page.goto(`${site.url}posts/chess/`);
  await recordEvents(page);
  const playerOf = async (id) => {
    await page.locator(`#${id}`).scrollIntoViewIfNeeded();
    return ChessPlayer.of(page, page.locator(`#${id} iframe`));
  };
  const figure = await playerOf("opera");
  await figure.choose("Last move");
  const fen = await page.locator("[diagram]").getAttribute("game");
  expect(await figure.state()).toMatchObject({ status: "checkmate", fen });
  await expect(figure.caption).toHaveText("Checkmate. White wins.");

  for (const [id, wrong, ...moves] of [
    ["back-rank", "a2 a3", "e2 e8", "e1 e8"],
    ["fork", "b7 b1", "d4 e2", "e2 c3"],
    ["smothered", "f7 g5", "f7 h6", "d5 g8", "h6 f7"],
  ]) {
    const player = await playerOf(id);
    await player.clicks(wrong);
    await expect(player.caption).toContainText("is not it");
    for (const squares of moves) {
      await player.frame.locator("#caption").filter({ hasNotText: "Right!" }).waitFor();
      await player.clicks(squares);
    }
    await expect(player.caption).toHaveText("Solved!");
  }
  const solved = () => window.events.filter(([name]) => name === "solved").length;
  await expect.poll(() => page.evaluate(solved)).toBe(3);
});

test("the builder's snippet waits for a text that works, and then shows that text", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}builder/chess/`);
  const [text, output] = [page.getByLabel("FEN or PGN"), page.getByLabel("Snippet")];
  await page.getByLabel("Show it as").selectOption("figure");
  await text.fill("1. e4 e5 2. Ke3");
  await expect(page.locator("#verdict")).toContainText("move 2. Ke3");
  await expect(output).toBeEmpty();

  await page.getByLabel("Write it for").selectOption("html");
  await page.getByLabel("Base path").fill("/blog/");
  await text.fill('[White "A & B"]\n\n1. e4 {Not the end: </script>} *');
  await expect(output).not.toBeEmpty();
  await page.goto(site.page(await output.inputValue()));
  const player = await startChess(page.locator("iso-chess"));
  await expect(player.frame.getByText("Not the end: </script>")).toBeVisible();
});

test("the play page speaks Korean and Japanese", async ({ page, site }) => {
  for (const [lang, menu, share, refusal] of [
    ["ko", "메뉴", "FEN 복사", "나이트는 그렇게"],
    ["ja", "メニュー", "FENをコピー", "ナイトはそのように"],
  ]) {
    await page.goto(`${site.url}play/chess/?lang=${lang}`);
    const player = await ChessPlayer.of(page, page.locator("iframe"));
    await player.clicks("g1 g4");
    await expect(player.caption).toContainText(refusal);
    await player.choose(menu, /^(공유|共有)$/);
    await expect(player.button(share)).toBeVisible();
  }
});

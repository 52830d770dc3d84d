// Opening typed text, long text and replay files. The notation crate's tests say how each is read.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../web/build/paths.ts";
import { CSP, SCRIPT } from "../support/embeds.ts";
import { expect, test } from "../support/fixtures.ts";
import { centreOf, mines, start, withGame } from "../support/player.ts";
import { GAME } from "../support/server.ts";

async function paste(player, text) {
  await player.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await player.press("ControlOrMeta+v");
}

/** Each holds the same game of six moves. */
const replayPath = (name) => join(ROOT, "tests/fixtures/replays", name.slice(-3), name);
const WON_ROWS = ["0001F", "11011", "F1111", "111F1"];

async function drop(page, path) {
  const browser = await page.context().newCDPSession(page);
  const { x, y } = await centreOf(page.locator("canvas"));
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await browser.send("Input.dispatchDragEvent", { type, x, y, data });
  }
}

const longRecord = () =>
  `Isomines record 1\nBoard: ${mines("convert --to line", "*..\n...")}${"\n1 flag 0,0".repeat(20_001)}`;

test("loosely typed rows open from a link and from a paste", async ({ open }) => {
  const player = await open(withGame("mines: 2 / ????? / 11211 / 00000"));
  expect(await player.rows()).toEqual([".....", "11211", "00000"]);
  await paste(player, "||:one:||||:bomb:||\n:one:||:one:||\nGood luck!");
  await expect.poll(() => player.rows()).toEqual(["..", "1."]);
});

test("a refusal has the line, the cause and what to type, and counts tiles from 1", async ({
  open,
}) => {
  const player = await open();
  await paste(player, "*.\n2.");
  await expect(player.alert).toContainText(
    /Line 2: The tile at column 1, row 2 shows 2, .* must show every mine/,
  );
  const korean = await open(`?lang=ko${withGame("mines: 2\nx..\n..x")}`);
  await expect(korean.alert).toContainText(/2번째 줄: .*“x”.* 지뢰는 “\*”/);
});

test("a board too small for Tatham's Mines is refused by the true rule", async ({ page, open }) => {
  const player = await open(withGame("*..\n...\n..."));
  await player.choose("Menu", "Share");
  await page.getByLabel("Another format").selectOption("tatham");
  await player.choose("Save");
  await expect(player.alert).toContainText("at least ten tiles");
});

test("a long record keeps every move, in a sandbox under the strict policy", async ({
  page,
  site,
}) => {
  site.headersFor = (path) => ({
    "access-control-allow-origin": "*",
    ...(path.startsWith(GAME) && { "content-security-policy": CSP }),
  });
  await page.goto(site.page(`${SCRIPT}<iso-mines sandbox="allow-scripts"></iso-mines>`));
  const player = await start(page);
  await page.locator("iso-mines").evaluate((game, text) => game.load(text), longRecord());
  await player.frame.getByRole("slider").fill("20001");
  expect(await player.rows()).toEqual(["F..", "..."]);
});

test("on a phone held sideways, a refusal leaves Open in view", async ({ page, open }) => {
  await page.setViewportSize({ width: 740, height: 340 });
  const player = await open();
  await player.choose("Menu", "Open a game");
  await page.getByRole("textbox").fill("*..*.\n....\n*....");
  await player.choose("Open");
  await expect(player.alert).toContainText("Line 2");
  await expect(player.alert).toBeInViewport({ ratio: 1 });
  await expect(player.button("Open")).toBeInViewport({ ratio: 1 });
});

for (const name of ["arbiter.avf", "v4.evf", "v2.rmv", "2007.mvf"]) {
  test(`${name} is known by its content, and reviewed`, async ({ page, open }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    const player = await open();
    await player.choose("Menu", "Open a game");
    const buffer = readFileSync(replayPath(name));
    await player.upload("Choose a file", { name: "game.txt", mimeType: "text/plain", buffer });
    await expect(page.getByText("Ada")).toBeVisible();
    await player.choose("Review");
    await expect(page.getByRole("img", { name: "Proven" })).toHaveCount(4);
    await page.getByRole("slider").fill("6");
    await expect.poll(() => player.rows()).toEqual(WON_ROWS);
    expect(requests.filter((url) => url.includes("code-pages"))).toEqual([]);
  });
}

test("a dropped replay shows a name from a code page, and opens without it if need be", async ({
  page,
  open,
}) => {
  const player = await open();
  await drop(page, replayPath("gbk-name.avf"));
  await expect(page.getByText("李小明")).toBeVisible();

  await drop(page, replayPath("v1.rmv"));
  await expect(page.getByText("李小明")).toBeHidden();
  await drop(page, replayPath("gbk-name.avf"));
  await expect(page.getByText(/by 李小明\.$/)).toBeVisible();

  await page.route("**/chunks/formats-code-pages*", (route) => route.abort());
  await player.reload();
  await drop(page, replayPath("gbk-name.avf"));
  await expect(page.getByText(/^A replay of \d+ moves\.$/)).toBeVisible();
  await page.getByRole("slider").fill("6");
  await expect.poll(() => player.rows()).toEqual(WON_ROWS);
});

test("a cut replay is refused in each language, and leaves the game alone", async ({
  page,
  open,
}) => {
  const path = test.info().outputPath("cut");
  writeFileSync(path, readFileSync(replayPath("v1.rmv")).subarray(0, 200));
  const messages = {
    en: "This RMV replay is cut short.",
    ko: "이 RMV 리플레이는 중간에 잘렸습니다.",
    ja: "このRMVリプレイは途中で切れています。",
  };
  for (const [language, message] of Object.entries(messages)) {
    const player = await open(`?lang=${language}${withGame("mines: 2\n...\n121")}`);
    await drop(page, path);
    await expect(player.alert).toContainText(message);
    expect(await player.rows()).toEqual(["...", "121"]);
  }
});

test("Metasweeper's board text is pasted", async ({ open }) => {
  const player = await open();
  const fields = "# MINESWEEPER-BOARD v0.1\n# Render: emoji\n\nrows: 2\ncolumns: 3\nmines: 2";
  await paste(player, `${fields}\n\n[view]\n🚩⬜❓\n1️⃣2️⃣1️⃣\n`);
  await expect.poll(() => player.rows()).toEqual(["F..", "121"]);
});

test("a file that opens takes the last one's error away, and its review has its figures", async ({
  page,
  open,
}) => {
  const path = test.info().outputPath("cut");
  const whole = readFileSync(replayPath("v1.rmv"));
  writeFileSync(path, whole.subarray(0, 200));
  const player = await open();
  await drop(page, path);
  await expect(player.alert).toBeVisible();
  await drop(page, replayPath("v1.rmv"));
  await expect(page.getByText("Ada")).toBeVisible();
  await player.choose("Review");
  await expect(player.alert).toBeHidden();
  const { bv3, seconds } = JSON.parse(mines("inspect --json", whole));
  const figures = page.getByRole("region", { name: "Replay" }).getByRole("definition");
  await expect(figures).toContainText([
    seconds.toFixed(2),
    String(bv3),
    (bv3 / seconds).toFixed(2),
  ]);
});

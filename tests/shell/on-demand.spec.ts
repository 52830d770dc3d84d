// Chunks: what is fetched when, and what happens when one does not arrive.

import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { isomines, otherBuild, write } from "../support/builds.ts";
import { expect, test } from "../support/fixtures.ts";
import { BOARD, mines, Player, start, withGame } from "../support/player.ts";
import { GAME } from "../support/server.ts";

const FAILED = "could not be downloaded";
const converted = (format) => mines(`convert --to ${format}`, ["start: 4,4", ...BOARD].join("\n"));
const replay = () => `Isomines record 1\nBoard: ${converted("line")}\n0.000 open 4,4`;

const chunksFetched = (site) =>
  site.requests.flatMap((path) => /chunks\/(\w+)-\w+\.js/.exec(path)?.[1] ?? []).sort();

/** Returns the way to mend the connection. */
async function cutOff(page) {
  await page.route("**/chunks/*", (route) => route.abort());
  return () => page.unroute("**/chunks/*");
}

/** Holds back every request that matches, from now until the returned function is called. */
async function holdBack(page, pattern) {
  let release: (value?: unknown) => void;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

test("the first move needs no chunk but the reader's language", async ({ site, open }) => {
  const player = await open(withGame(BOARD));
  expect(chunksFetched(site)).toEqual([]);
  await open("?lang=ja");
  expect(chunksFetched(site)).toEqual(["ja"]);
  await player.click([4, 4]);
  await expect.poll(() => chunksFetched(site)).toEqual(["dialogs", "ja", "panel"]);
});

test("a game that has begun keeps its menu and its review offline", async ({
  context,
  page,
  open,
}) => {
  const player = await open(withGame(BOARD));
  await player.click([4, 4]);
  await page.waitForFunction(
    () => performance.getEntries().filter(({ name }) => name.includes("chunks/")).length === 2,
  );
  await context.setOffline(true);
  await player.click([0, 0]);
  await player.choose("Review", "Menu", "Statistics");
  await expect(player.alert).toHaveCount(0);
});

test("a menu that does not arrive says so, and the game goes on until it does", async ({
  page,
  open,
}) => {
  const mend = await cutOff(page);
  const player = await open(withGame(BOARD));
  await player.click([4, 4]);
  await player.choose("Menu");
  await expect(player.alert).toContainText(FAILED);
  await player.choose("Try again");
  await expect(player.alert).toContainText(FAILED);
  await player.click([1, 0]);
  const rows = await player.rows();
  await mend();
  await player.choose("Try again");
  await expect(page.getByRole("dialog", { name: "Menu" })).toBeVisible();
  await expect(player.alert).toHaveCount(0);
  expect(await player.rows()).toEqual(rows);
});

test("a menu that comes after the player has gone back to the board stays shut", async ({
  page,
  open,
}) => {
  const player = await open(withGame(BOARD));
  const release = await holdBack(page, "**/chunks/dialogs*");
  await player.choose("Menu");
  await player.click([4, 4]);
  release();
  await expect(page.locator("body")).not.toHaveClass("waiting");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await player.choose("Menu");
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("without its language the game is played in English, and a retry keeps it", async ({
  page,
  open,
}) => {
  const mend = await cutOff(page);
  const player = await open(`?lang=ko${withGame(BOARD)}`);
  await expect(player.alert).toContainText("내려받지 못했습니다");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await player.click([4, 4]);
  const rows = await player.rows();
  await mend();
  await player.choose("다시 시도");
  await expect(player.button("힌트")).toBeVisible();
  expect(await (await player.ready()).rows()).toEqual(rows);
});

test("a replay gets its controls at the second try", async ({ page, open }) => {
  const mend = await cutOff(page);
  const player = await open(withGame(replay()));
  await expect(player.alert).toContainText(FAILED);
  // Another failure, and its dismissal, leave the way to the controls.
  await player.choose("Menu", "Close");
  await mend();
  await player.choose("Try again", "Next move");
  expect(await player.status()).toBe("playing");
});

test("another program's text is kept while its reader cannot be fetched", async ({
  page,
  open,
}) => {
  await page.route("**/chunks/*.wasm*", (route) => route.abort());
  const player = await open();
  await player.choose("Menu", "Open a game");
  await page.getByRole("textbox").fill(converted("tatham"));
  await player.choose("Open");
  await expect(player.alert).toContainText(FAILED);
  await page.unroute("**/chunks/*.wasm*");
  await player.choose("Try again");
  await expect(page.getByRole("dialog")).toBeHidden();
  await player.win(BOARD);
});

test("a link in another program's format shows no other game in its place", async ({
  page,
  site,
}) => {
  const mend = await cutOff(page);
  await page.goto(`${site.url}${GAME}index.html${withGame(converted("mine"))}`);
  await expect(page.getByRole("alert")).toContainText(FAILED);
  expect(await page.evaluate(() => [localStorage.length, "isomines" in window])).toEqual([
    0,
    false,
  ]);
  await mend();
  await page.getByRole("button", { name: "Reload" }).click();
  await (await Player.of(page)).win(BOARD);
});

test("a fault in such a link is named, and a host's calls keep their order", async ({
  page,
  site,
  open,
}) => {
  const player = await open(withGame(converted("rawvf").replace("Mines: 4", "Mines: 5")));
  await expect(player.alert).toContainText("The layout has 4 mines, but its header says 5");
  await page.goto(
    site.page(`<script type="module" src="${GAME}embed.js"></script><iso-mines></iso-mines>`),
  );
  await start(page);
  const states = await page
    .locator("iso-mines")
    .evaluate((game, text) => Promise.all([game.load(text), game.state()]), converted("tatham"));
  expect(states.map(({ width }) => width)).toEqual([5, 5]);
});

test("an open page finds its chunks after one upgrade, and renews itself after two", async ({
  context,
  site,
  open,
  folder,
}) => {
  const builds = [await otherBuild(folder, "second"), await otherBuild(folder, "third")];
  site.root = write(join(folder, "site"), { "about.txt": "" });
  site.headersFor = () => ({ "cache-control": "no-store" });
  const install = (lib) => isomines(["install", site.root, "--generator", "html"], lib);
  install();
  await (await open(withGame(BOARD))).click([4, 4]);
  const early = await open(withGame(BOARD));
  const late = await open(withGame(BOARD), await context.newPage());
  const rows = await late.rows();

  install(builds[0]);
  // Installing the same build again must not count as an upgrade.
  install(builds[0]);
  await early.choose("Menu");
  await expect(early.frame.getByRole("dialog")).toBeVisible();
  expect(isomines(["verify", site.root]).status).toBe(0);

  install(builds[1]);
  await late.choose("Menu", "Try again");
  await expect(late.button("New game")).toHaveText("third");
  expect(await (await late.ready()).rows()).toEqual(rows);
  expect(isomines(["verify", site.root]).status).toBe(0);
});

const MISSING = {
  "a refusal": { status: 403 },
  "its front page": { contentType: "text/html", body: "<p>Home" },
};

for (const [name, response] of Object.entries(MISSING)) {
  test(`the page renews itself on a host that answers a lost chunk with ${name}`, async ({
    page,
    open,
  }) => {
    await page.route("**/chunks/*", (route) => route.fulfill(response));
    const player = await open();
    await Promise.all([page.waitForEvent("load"), player.choose("Menu", "Try again")]);
    await expect((await player.ready()).alert).toHaveCount(0);
  });
}

test("a language that stalls does not hold the game back for good", async ({ page, site }) => {
  await page.clock.install();
  await holdBack(page, "**/chunks/ko*");
  const request = page.waitForRequest("**/chunks/ko*");
  await page.goto(`${site.url}${GAME}index.html?lang=ko`);
  await request;
  await page.clock.fastForward(15_000);
  await expect((await Player.of(page)).alert).toContainText("내려받지 못했습니다");
});

test("a reader or writer that comes after its dialog was closed does nothing", async ({
  page,
  open,
}) => {
  const saved = [];
  page.on("download", (download) => saved.push(download));
  const player = await open("?seed=7");
  await player.click([4, 4]);
  const rows = await player.rows();
  const release = await holdBack(page, "**/chunks/formats*");
  await player.choose("Menu", "Share", "Save", "Close", "Menu", "Open a game");
  await page.getByRole("textbox").fill(converted("tatham"));
  await player.choose("Open", "Close", "Menu");
  release();
  await expect(page.locator("body")).not.toHaveClass("waiting");
  await expect(page.getByRole("dialog", { name: "Menu" })).toBeVisible();
  expect([await player.rows(), saved]).toEqual([rows, []]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Assisted");
});

test("a replay shows its board while its controls are on their way", async ({ page, site }) => {
  const release = await holdBack(page, "**/chunks/panel*");
  await page.goto(`${site.url}${GAME}index.html${withGame(replay())}`);
  await expect(page.locator("#panel")).toHaveText("Loading Isomines…");
  // Until it is drawn, it has the default size and is black.
  await expect(page.locator("canvas")).not.toHaveJSProperty("width", 300);
  release();
  await (await Player.of(page)).choose("Next move");
  await expect(page.locator("#panel")).not.toContainText("Loading");
});

test("a failure's message goes when the chunk comes by another way", async ({ page, open }) => {
  const mend = await cutOff(page);
  const player = await open();
  await player.choose("Menu");
  await expect(player.alert).toContainText(FAILED);
  await mend();
  await player.choose("Menu");
  // Until the menu has come, Close would be the message's own button.
  await expect(page.getByRole("dialog", { name: "Menu" })).toBeVisible();
  await player.choose("Close");
  await expect(player.alert).toHaveCount(0);
});

test("impatient presses of Save give one file, in the format that is chosen by then", async ({
  page,
  open,
}) => {
  const saved = [];
  page.on("download", (download) => saved.push(download.suggestedFilename()));
  // Slow to fail, as a bad connection is.
  await page.route("**/chunks/formats*", (route) => setTimeout(150).then(() => route.abort()));
  const player = await open(withGame(BOARD));
  await player.choose("Menu", "Share", "Save");
  const firstRetry = await player.button("Try again").elementHandle();
  await player.choose("Try again");
  // The click focused that button. It gives way to a new one when the second try has failed too.
  await firstRetry.waitForElementState("hidden");
  await expect(player.button("Try again")).toBeFocused();

  const release = await holdBack(page, "**/chunks/formats*");
  await player.choose("Save", "Save", "Save");
  await expect(page.getByText("Loading Isomines…")).toBeVisible();
  await page.getByLabel("Another format").selectOption("mbf");
  release();
  await expect(page.getByText("Saved.")).toBeVisible();
  await player.download("Save the record");
  expect(saved).toEqual(["isomines.mbf", "isomines.txt"]);
});

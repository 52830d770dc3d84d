// The element: its events and methods, and the messages that carry them.

import { CSP, eventNames, recordEvents, SCRIPT, typed } from "../support/embeds.ts";
import { expect, test } from "../support/fixtures.ts";
import { BOARD, Player, start, tilesOf } from "../support/player.ts";
import { GAME, startSite } from "../support/server.ts";

test.use({ viewport: { width: 720, height: 640 } });

const HOSTS = {
  "on its own origin": (site) => site.page(SCRIPT + typed(BOARD)),
  "across origins": (site, other) =>
    other.page(SCRIPT.replace(GAME, site.url + GAME) + typed(BOARD)),
  "in a sandbox": (site) => site.page(SCRIPT + typed(BOARD, 'sandbox="allow-scripts"')),
};

for (const [name, hostPage] of Object.entries(HOSTS)) {
  test(`events, methods and moving work ${name}, under a strict CSP`, async ({ page, site }) => {
    const other = await startSite();
    const violations = [];
    page.on(
      "console",
      (message) => /Content.Security/i.test(message.text()) && violations.push(message.text()),
    );
    site.headersFor = () => ({
      "access-control-allow-origin": "*",
      "content-security-policy": `${CSP}; frame-src 'self'`,
    });
    await page.goto(hostPage(site, other));
    await recordEvents(page);
    const element = page.locator("iso-mines");
    const player = await start(page);
    await player.click([4, 4]);
    await expect
      .poll(() => page.evaluate(() => window.events[1]))
      .toMatchObject(["move", { move: "open", tile: [4, 4] }]);
    const rows = await player.rows();

    await element.evaluate((game) =>
      document.body.appendChild(document.createElement("div")).append(game),
    );
    expect((await element.evaluate((game) => game.state())).rows).toEqual(rows);
    const moved = await Player.of(page, page.locator("iframe"));
    await moved.win(BOARD);
    await expect(element.evaluate((game) => game.load("*.\n."))).rejects.toThrow("Line 2");
    expect(await element.evaluate((game) => game.newGame())).toMatchObject({
      status: "ready",
      width: 5,
    });
    await element.evaluate((game) => game.load("*..*"));
    await moved.click([0, 0]);
    await expect.poll(() => eventNames(page)).toEqual(["ready", "move", "won", "lost"]);
    expect(violations).toEqual([]);
    other.close();
  });
}

test("both ends ignore messages from any other window", async ({ page, site }) => {
  await page.goto(
    site.page(`${SCRIPT}${typed(BOARD)}<iframe id="other" src="${site.page("")}"></iframe>`),
  );
  await recordEvents(page);
  const player = await start(page);
  const game = await page.locator("iso-mines iframe").elementHandle();
  await game.evaluate((frame) => Object.assign(window, { game: frame.contentWindow }) && undefined);
  await page
    .frameLocator("#other")
    .locator("body")
    .evaluate(() => {
      parent.postMessage({ isomines: 1, type: "event", name: "won", detail: {} }, "*");
      parent.game.postMessage(
        { isomines: 1, type: "call", id: 9, method: "load", text: "*." },
        "*",
      );
    });
  expect((await page.locator("iso-mines").evaluate((element) => element.state())).width).toBe(5);
  expect(await eventNames(page)).toEqual(["ready"]);
  expect((await player.state()).width).toBe(5);
});

test("the first released embed.js still drives the game", async ({ page, site }) => {
  await page.route("**/embed.js", (route) =>
    route.fulfill({ contentType: "text/javascript", path: "tests/fixtures/embed-v1.js" }),
  );
  await page.goto(site.page(SCRIPT + typed(BOARD)));
  await recordEvents(page);
  await (await start(page)).win(BOARD);
  await expect.poll(() => eventNames(page)).toEqual(["ready", "move", "won"]);
  expect((await page.locator("iso-mines").evaluate((game) => game.newGame())).status).toBe("ready");
});

test("twenty on a page keep their own games, past the limit on WebGL contexts", async ({
  page,
  site,
}) => {
  test.slow();
  await page.setViewportSize({ width: 400, height: 540 });
  await page.goto(
    site.page(SCRIPT + '<iso-mines columns="5" rows="4" mines="3"></iso-mines>'.repeat(20)),
  );
  const tileOf = (index) => [index % 5, Math.floor(index / 5)];
  for (let index = 0; index < 20; index++) {
    await (await start(page, index)).click(tileOf(index), "right");
  }
  const states = await page
    .locator("iso-mines")
    .evaluateAll((games) => Promise.all(games.map((game) => game.state())));
  expect(states.map(({ rows }) => tilesOf(rows, /F/))).toEqual(
    states.map((_, index) => [tileOf(index)]),
  );

  const isContextLost = (frame) =>
    frame.locator("canvas").evaluate((canvas) => canvas.getContext("webgl2").isContextLost());
  const firstFrame = page.frames()[1];
  await expect.poll(() => isContextLost(firstFrame)).toBe(true);

  // Back in view it reloads itself, and the page that is leaving must not pass for ready.
  await firstFrame.evaluate(() => delete window.isomines);
  const first = await Player.of(page, page.locator("iframe").first());
  expect(await isContextLost(first.frame)).toBe(false);
  await first.click([1, 1], "right");
  expect(tilesOf(await first.rows(), /F/)).toEqual([
    [0, 0],
    [1, 1],
  ]);
});

test("the state tells a host what is wrong, and a broken embed can be mended", async ({
  page,
  site,
}) => {
  const sized = '<iso-mines columns="3" rows="3"></iso-mines><iso-mines rows="7.0"></iso-mines>';
  await page.goto(site.page(SCRIPT + typed(["*..", ".."]) + sized));
  const elements = page.locator("iso-mines");
  const states = await elements.evaluateAll((games) =>
    Promise.all(games.map((one) => one.state())),
  );
  expect(states).toMatchObject([
    { rows: [], error: expect.stringContaining("Line 2") },
    { width: 10, warning: expect.stringContaining("10 tiles") },
    { height: 10, warning: expect.stringContaining("7.0") },
  ]);
  const broken = await Player.of(page, elements.first().locator("iframe"));
  await expect(broken.alert).toContainText(states[0].error);
  await expect(broken.frame.locator("canvas")).toBeHidden();

  const mended = await elements.first().evaluate((game) => game.load("*..\n..."));
  expect(mended).toEqual({
    status: "ready",
    width: 3,
    height: 2,
    mines: 1,
    rows: ["...", "..."],
    seconds: 0,
  });
  await expect(broken.alert).toHaveCount(0);
  await broken.click([1, 0]);
  expect(await broken.rows()).toEqual([".1.", "..."]);
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "../../web/build/paths.ts";
import { snippet } from "../../web/embed/snippet.ts";
import { expect, test } from "../support/fixtures.ts";
import { BOARD, Player, start, tilesOf } from "../support/player.ts";
import { GAME, PLACE, startSite } from "../support/server.ts";

const SCRIPT = `<script type="module" src="${GAME}embed.js"></script>`;
const CSP =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; style-src 'self'; img-src data:";
const typed = (rows, attributes = "") =>
  `<iso-mines ${attributes}><script type="text/plain">\n  ${rows.join("\n  ")}\n</script></iso-mines>`;

test.use({ viewport: { width: 720, height: 640 } });

function recordEvents(page) {
  return page.evaluate(() => {
    window.events = [];
    for (const name of ["ready", "move", "won", "lost", "solved"]) {
      document.addEventListener(`isomines:${name}`, ({ detail }) =>
        window.events.push([name, detail]),
      );
    }
  });
}

const eventNames = (page) => page.evaluate(() => [...new Set(window.events.map(([name]) => name))]);

test("only a small script loads until the reader presses Enter on the poster", async ({
  page,
  site,
}) => {
  await page.goto(site.page(`${SCRIPT}<iso-mines level="beginner"></iso-mines>`));
  await expect(page.getByRole("button", { name: "Play minesweeper" })).toBeVisible();
  expect(site.requests).toEqual(["page-0.html", `${GAME}embed.js`]);
  expect(gzipSync(readFileSync(join(DIST, GAME, "embed.js"))).length).toBeLessThanOrEqual(6000);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  const player = await Player.of(page, page.locator("iframe"));
  await player.press("Space");
  expect(await player.state()).toMatchObject({ width: 9, status: "playing" });
});

test("the snippet holds its box before the script, and leaves a link without it and in print", async ({
  browser,
  page,
  site,
}) => {
  const url = site.page(`${snippet("html", { level: "expert" }, PLACE)}<p>After</p>`);
  const bare = await (
    await browser.newContext({ javaScriptEnabled: false, viewport: page.viewportSize() })
  ).newPage();
  await bare.goto(url);
  await expect(bare.getByRole("link")).toHaveAttribute("href", /^\/blog\/play\/.*level=expert$/);
  await page.goto(url);
  await start(page);
  expect(await page.getByText("After").boundingBox()).toEqual(
    await bare.getByText("After").boundingBox(),
  );
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("link", { name: /blog\/play/ })).toBeVisible();
  await expect(page.locator("iframe")).toBeHidden();
});

test("start=visible waits until it is scrolled to, and takes no focus", async ({ page, site }) => {
  await page.goto(
    site.page(`${SCRIPT}<div style="height:3000px"></div><iso-mines start="visible"></iso-mines>`),
  );
  await expect(page.getByRole("button")).toHaveCount(1);
  await expect(page.locator("iframe")).toHaveCount(0);
  await page.mouse.wheel(0, 4000);
  await Player.of(page, page.locator("iframe"));
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe("BODY");
});

test("it follows the host's theme and colours, live, whatever the system prefers", async ({
  page,
  site,
}) => {
  await page.goto(
    site.page(
      `${SCRIPT}<iso-mines></iso-mines>`,
      "<style>body{background:#fff}.night body{background:oklch(.2 .02 250)}</style>",
    ),
  );
  const player = await start(page);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    for (const theme of ["dark", "light"]) {
      await page.evaluate(
        (night) => document.documentElement.classList.toggle("night", night),
        theme === "dark",
      );
      await expect(player.frame.locator("html")).toHaveAttribute("data-theme", theme);
    }
  }
  const before = await player.picture();
  await page
    .locator("body")
    .evaluate((body) =>
      body.setAttribute("style", "--isomines-accent:rebeccapurple;--isomines-closed:pink"),
    );
  await expect(player.button("Dig")).toHaveCSS("background-color", "rgb(102, 51, 153)");
  expect(before.equals(await player.picture())).toBe(false);
});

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

  const first = await Player.of(page, page.locator("iframe").first());
  const hasContext = () =>
    first.frame.evaluate(
      () =>
        !!window.isomines && !document.querySelector("canvas").getContext("webgl2").isContextLost(),
    );
  await expect(async () => expect(await hasContext()).toBe(true)).toPass();
  await first.click([1, 1], "right");
  expect(tilesOf(await first.rows(), /F/)).toEqual([
    [0, 0],
    [1, 1],
  ]);
});

test("in a puzzle only proofs count, and wrong answers are explained", async ({ page, site }) => {
  await page.goto(site.page(SCRIPT + typed(["mines: 3", "...", "...", "121"], 'kind="puzzle"')));
  await recordEvents(page);
  const player = await start(page);
  await player.click([0, 0]);
  await expect(player.caption).toContainText("That would be a guess");
  await player.click([0, 1]);
  await expect(player.caption).toContainText(/^That is wrong\..*mine/);
  await player.click([0, 1], "right");
  await player.click([1, 1]);
  await expect(player.caption).toContainText("1 to go");
  await page.reload();
  await recordEvents(page);
  const again = await start(page);
  await again.click([2, 1], "right");
  await expect(again.caption).toContainText("Solved");
  await expect.poll(() => eventNames(page)).toEqual(["ready", "move", "solved"]);
});

test("answers to a loaded puzzle are not kept for the author's", async ({ page, site }) => {
  await page.goto(site.page(SCRIPT + typed(["mines: 3", "...", "...", "121"], 'kind="puzzle"')));
  const player = await start(page);
  await page.locator("iso-mines").evaluate((game) => game.load("mines: 2\n...\n...\n121"));
  await player.click([0, 1], "right");
  await expect(player.caption).toContainText("to go");
  await page.reload();
  expect(tilesOf(await (await start(page)).rows(), /F/)).toEqual([]);
});

test("a method rejects at once when the game cannot be downloaded", async ({ page, site }) => {
  await page.route("**/assets/*.js", (route) => route.abort());
  await page.goto(site.page(SCRIPT + typed(BOARD)));
  await expect(page.locator("iso-mines").evaluate((game) => game.state())).rejects.toThrow(
    "could not be downloaded",
  );
});

test("a bad puzzle tells its author why, and a figure takes no moves", async ({ page, site }) => {
  for (const [numbers, message] of [
    ["31", "impossible"],
    ["11", "nothing to prove"],
  ]) {
    await page.goto(site.page(SCRIPT + typed(["mines: 1", "..", numbers], 'kind="puzzle"')));
    await expect((await start(page)).alert).toContainText(message);
  }
  await page.goto(site.page(SCRIPT + typed(["mines: 1", "..", "11"], 'kind="figure"')));
  const figure = await start(page);
  await figure.click([0, 0], "right");
  await figure.press("f", "n");
  expect(await figure.rows()).toEqual(["..", "11"]);
  await expect(figure.frame.getByRole("button")).toHaveCount(0);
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

test("the second half of a double click on the poster digs nothing", async ({ page, site }) => {
  await page.goto(site.page(SCRIPT + typed(BOARD)));
  const player = await start(page);
  const { x, y } = await player.at([2, 2]);
  await page.mouse.move(x, y);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await player.status()).toBe("ready");
  await player.click([4, 4]);
  expect(await player.status()).toBe("playing");
});

test("the poster shows a typed board whole or not at all, on a ko_KR page too", async ({
  page,
  site,
}) => {
  const boards = [["mines: 2", "...", "121"], ["mines: 2", "???", "121"], []];
  await page.goto(site.page(`${SCRIPT}<p lang="ko_KR">${boards.map((rows) => typed(rows))}`));
  const [plain, unplain, stock] = await page.locator("iso-mines svg").allTextContents();
  expect([plain, unplain]).toEqual(["121", stock]);
  await expect(page.getByRole("button").first()).toContainText("지뢰찾기 하기");
});

test("an embed is never taller than the screen, and does not shift as its script loads", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 740, height: 340 });
  const heights = () =>
    page.locator("iso-mines").evaluateAll((games) => games.map((game) => game.offsetHeight));
  const snippets = ["play", "puzzle", "figure"].map((kind) => snippet("html", { kind }, PLACE));
  await page.goto(site.page(snippets.join("").replaceAll("embed.js", "missing.js")));
  expect(await heights()).toEqual([323, 323, 323]);

  const released = readFileSync("tests/fixtures/site-v1/post.html", "utf8");
  const ownSize = '<iso-mines style="min-height:400px"></iso-mines>';
  await page.goto(site.page(`${snippets.join("")}<iso-mines></iso-mines>${released}${ownSize}`));
  expect(await heights()).toEqual([323, 323, 323, 323, 323, 400]);
});

test("the poster and the game follow the nearest lang, unless the element has one of ours", async ({
  page,
  site,
}) => {
  const embeds = [
    "<iso-mines></iso-mines>",
    '<iso-mines lang="fr" save="off"></iso-mines>',
    '<iso-mines lang="ja-JP"></iso-mines>',
    '<div lang="de"><iso-mines></iso-mines></div>',
  ];
  await page.goto(site.page(SCRIPT + embeds.join("")));
  await page.evaluate(() => document.documentElement.setAttribute("lang", "ko-KR"));
  await expect(page.getByRole("button")).toHaveText([
    /지뢰찾기 하기/,
    /지뢰찾기 하기/,
    /マインスイーパーで遊ぶ/,
    /Play minesweeper/,
  ]);
  const sent = [];
  const spoken = [];
  for (const index of embeds.keys()) {
    const player = await start(page, index);
    await expect(player.alert).toHaveCount(0);
    const query = new URL(player.frame.url()).searchParams;
    sent.push(["lang", "pageLang", "save"].map((name) => query.get(name)));
    spoken.push(await player.frame.locator("html").getAttribute("lang"));
  }
  expect(spoken).toEqual(["ko", "ko", "ja", "en"]);
  expect(sent).toEqual([
    [null, "ko-KR", null],
    [null, "ko-KR", "off"],
    ["ja-JP", "ko-KR", null],
    [null, "de", null],
  ]);
});

test("a frame that does not load leaves the poster, with a retry and a link", async ({
  page,
  site,
}) => {
  const answers = {
    offline: (route) => route.abort("internetdisconnected"),
    missing: (route) => route.fulfill({ status: 404, body: "Not found" }),
    denied: (route) => withHeader(route, { "x-frame-options": "DENY" }),
    forbidden: (route) =>
      withHeader(route, { "content-security-policy": "frame-ancestors 'none'" }),
  };
  const withHeader = (route, headers) =>
    route.fulfill({ path: join(DIST, GAME, "index.html"), headers });
  await page.route(`**/${GAME}index.html*`, (route) =>
    answers[
      route
        .request()
        .url()
        .match(/%23(\w+)/)[1]
    ](route),
  );
  const embeds = Object.keys(answers).map((id) => `<iso-mines id="${id}" level="expert">`);
  embeds.push('<iso-mines slug="mistyped" lang="ja">');
  await page.goto(site.page(SCRIPT + embeds.map((tag) => `${tag}</iso-mines>`).join("")));
  const elements = page.locator("iso-mines");
  const errors = await elements.evaluateAll((games) =>
    Promise.all(games.map((game) => game.state().catch(String))),
  );
  expect(errors).toEqual(embeds.map(() => expect.stringContaining("did not load from")));
  await expect(page.getByRole("alert")).toHaveText([
    ...Array(4).fill("The game did not load."),
    "ゲームを読み込めませんでした。",
  ]);
  await expect(page.locator("iframe:visible")).toHaveCount(0);
  await expect(elements.first().getByRole("link")).toHaveAttribute("href", /play\/.*level=expert/);

  await page.unrouteAll();
  await elements.first().getByRole("button", { name: "Try again" }).click();
  const player = await Player.of(page, elements.first().locator("iframe"));
  await player.press("Space");
  expect(await player.status()).toBe("playing");
  await expect(elements.first().getByRole("alert")).toHaveCount(0);

  // The game reloads itself when it has lost its WebGL context.
  await page.route(`**/${GAME}index.html*`, answers.offline);
  await player.frame.evaluate(() => location.reload());
  await expect(elements.first().getByRole("button", { name: "Try again" })).toBeVisible();
});

test("a game of the first release counts as loaded, even one that then fails", async ({
  page,
  site,
}) => {
  site.root = "tests/fixtures/site-v1";
  await page.route("**/embed.js", (route) => route.fulfill({ path: join(DIST, GAME, "embed.js") }));
  await page.goto(site.page(SCRIPT + typed(BOARD).repeat(2)));
  await (await start(page)).click([4, 4]);

  await page.route("**/assets/*.js", (route) => route.abort());
  const second = page.locator("iso-mines").last();
  for (const _ of ["while it loads", "once it has failed"]) {
    await expect(second.evaluate((game) => game.state())).rejects.toThrow("not be downloaded");
  }
  await expect(second.frameLocator("iframe").getByRole("alert")).toBeVisible();
  await expect(page.locator("iframe:visible")).toHaveCount(2);
});

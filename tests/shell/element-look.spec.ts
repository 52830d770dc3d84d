// The element: its box, its poster, and the theme and language that it takes from the page.

import { readFileSync } from "node:fs";
import { snippet } from "../../web/embed/snippet.ts";
import { SCRIPT, typed } from "../support/embeds.ts";
import { expect, test } from "../support/fixtures.ts";
import { start } from "../support/player.ts";
import { PLACE } from "../support/server.ts";

test.use({ viewport: { width: 720, height: 640 } });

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

test("the poster shows a typed board as it is, on a ko_KR page too", async ({ page, site }) => {
  const boards = [["mines: 2", "...", "121"], ["mines: 2", "???", "121"], []];
  await page.goto(site.page(`${SCRIPT}<p lang="ko_KR">${boards.map((rows) => typed(rows))}`));
  // A picture holds its digits in order of value. The last is the game's emblem.
  await expect(page.locator("iso-mines svg")).toHaveText(["112", "112", "11211"]);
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

// Saves on sites that change the post without loading a page.

import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT, WORK } from "../../web/build/paths.ts";
import { isomines, write } from "../support/builds.ts";
import { expect, test } from "../support/fixtures.ts";
import { Player, start, tilesOf } from "../support/player.ts";
import { GAME } from "../support/server.ts";

test.use({ viewport: { width: 720, height: 640 } });

const saveNames = (page) =>
  page
    .locator("iso-mines iframe")
    .evaluateAll((frames) => frames.map(({ src }) => new URL(src).searchParams.get("id")));
const flagsOf = async (player) => tilesOf(await player.rows(), /F/);

const astroPost = (name, body) => `---
import { ClientRouter } from "astro:transitions";
import IsoMines from "../components/IsoMines.astro";
---
<html lang="en"><head><title>${name}</title><link rel="icon" href="data:," /><ClientRouter /></head>
<body><h1>${name}</h1>{["a", "b", "c", "d"].map((to) => <a href={\`/blog/\${to}/\`}>To {to}</a>)}
${body}</body></html>`;

test("behind Astro's ClientRouter, each post has its own save", async ({ page, site }) => {
  // Inside the project: Astro cannot build its own components from a linked `node_modules`.
  const folder = join(WORK, "router-site");
  rmSync(folder, { recursive: true, force: true });
  const game = '<IsoMines level="beginner" />';
  const persisted = `<div transition:persist="game">${game}</div>`;
  write(folder, {
    "package.json": '{ "type": "module" }',
    "astro.config.mjs":
      'export default { base: "/blog", cacheDir: ".cache", vite: { cacheDir: ".cache" } };',
    "src/pages/a.astro": astroPost("A", game),
    "src/pages/b.astro": astroPost("B", game),
    "src/pages/c.astro": astroPost("C", persisted),
    "src/pages/d.astro": astroPost("D", persisted + game),
  });
  expect(isomines(["install", folder]).status).toBe(0);
  execFileSync(join(ROOT, "node_modules/.bin/astro"), ["build"], {
    cwd: folder,
    env: { ...process.env, ASTRO_TELEMETRY_DISABLED: "1" },
  });
  site.root = join(folder, "dist");
  const arriveAt = (name) => expect(page.getByRole("heading")).toHaveText(name.toUpperCase());
  const follow = async (name) => {
    await page.getByRole("link", { name: `To ${name}` }).click();
    await arriveAt(name);
  };

  await page.goto(`${site.url}a/`);
  await page.evaluate(() => Object.assign(window, { isSameDocument: true }) && undefined);
  await (await start(page)).click([1, 1], "right");
  await follow("b");
  const inB = await start(page);
  expect(await flagsOf(inB)).toEqual([]);
  await inB.click([2, 2], "right");
  await page.goBack();
  await arriveAt("a");
  expect(await flagsOf(await start(page))).toEqual([[1, 1]]);

  // A game that persists goes on, and the others keep their places.
  await follow("c");
  await (await start(page)).click([3, 3], "right");
  await follow("d");
  expect(await flagsOf(await Player.of(page, page.locator("iframe")))).toEqual([[3, 3]]);
  await start(page, 1);
  expect(await saveNames(page)).toEqual(["/blog/c/@1", "/blog/d/@2"]);

  await follow("b");
  expect(await page.evaluate(() => window.isSameDocument)).toBe(true);
  await page.reload();
  expect(await flagsOf(await start(page))).toEqual([[2, 2]]);
});

test("a save is named after its post, in whatever order a router works", async ({ page, site }) => {
  const script = `<script type="module" src="/blog/${GAME}embed.js"></script>`;
  await page.goto(site.page(`${script}<main><iso-mines></iso-mines></main>`));

  // The new post comes before the old one goes, a script starts it, and then the URL changes.
  await page.evaluate(() => {
    const old = document.querySelector("main");
    old.insertAdjacentHTML("afterend", '<p><iso-mines id="x"></iso-mines><iso-mines></iso-mines>');
    const started = [...document.querySelectorAll("p iso-mines")].map((game) => game.state());
    old.remove();
    history.pushState({}, "", "/blog/second/index.html");
    return Promise.all(started);
  });
  expect(await saveNames(page)).toEqual(["/blog/second/#x", "/blog/second/@1"]);

  // The elements are used again, with the next post's attributes.
  await page.locator("iso-mines").evaluateAll((games) => {
    for (const game of games) game.setAttribute("level", "expert");
    history.pushState({}, "", "/blog/third");
    return Promise.all(games.map((game) => game.state()));
  });
  expect(await saveNames(page)).toEqual(["/blog/third#x", "/blog/third@1"]);
});

test("a post has one save, however its path ends", async ({ page, site }) => {
  const script = `<script type="module" src="/blog/${GAME}embed.js"></script>`;
  const post = site.page(`${script}<iso-mines level="beginner"></iso-mines>`);
  const flags = [];
  for (const [column, path] of ["post", "post/", "post/index.html", "post.html"].entries()) {
    await page.goto(post);
    await page.evaluate((path) => history.replaceState({}, "", path), path);
    const player = await start(page);
    await player.click([column, 0], "right");
    flags.push([column, 0]);
    expect(await flagsOf(player), path).toEqual(flags);
  }
});

// `isomines add`, and `verify` on what it adds.

import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "../../web/installer/files.ts";
import { isomines, write } from "../support/builds.ts";
import { expect, test } from "../support/fixtures.ts";
import { bin, build } from "../support/sites.ts";

const source = (word) => ({
  "index.html":
    '<!doctype html><title>Snake &amp; <Ladder></title><meta name="description" content="Eat."><button></button><script type="module" src="/main.js"></script>',
  "main.js": `const button = document.querySelector("button"); button.textContent = "Go" + location.search; button.onclick = () => { button.textContent = "${word}"; };`,
  "public/manifest.json": '{ "name": "Snake" }',
  "public/preview.png": "",
  "public/.env": "SECRET",
});

function viteBuild(folder, word, ...flags) {
  const game = write(join(folder, "game"), source(word));
  expect(build(game, bin("vite"), "build", ...flags).status).toBe(0);
  return join(game, "dist");
}

const add = (game, site, ...flags) => isomines(["add", game, site, "--slug", "snake", ...flags]);

test("a Vite build is added, published, played, upgraded, guarded and removed", async ({
  page,
  site,
  folder,
}) => {
  const blog = write(join(folder, "blog"), {
    "eleventy.config.cjs":
      'module.exports = (config) => config.addPlugin(require("./isomines.cjs"));',
  });
  const own = join(blog, "game-assets/snake");
  const scripts = () => listFiles(join(own, "assets"));
  expect(add(viteBuild(folder, "first", "--base=./"), blog).status).toBe(0);
  expect(existsSync(join(own, ".env"))).toBe(false);
  expect(build(blog, bin("eleventy")).status).toBe(0);
  site.root = join(blog, "_site");
  expect(isomines(["verify", site.root]).output).toMatch(/^ok .*snake/);
  await page.goto(`${site.url}play/snake/?fast`);
  await expect(page).toHaveTitle("Play Snake & <Ladder>");
  await expect(page.locator("meta[property='og:image']")).toHaveAttribute(
    "content",
    /snake\/preview.png$/,
  );
  await page.frameLocator("iframe").getByRole("button", { name: "Go?fast" }).click();
  await expect(page.frameLocator("iframe").getByRole("button")).toHaveText("first");
  rmSync(site.root, { recursive: true });

  // The build before stays, for readers who have its page.
  const [first] = scripts();
  add(viteBuild(folder, "second", "--base=./"), blog);
  expect(scripts()).toHaveLength(2);
  const third = viteBuild(folder, "third", "--base=/game-assets/snake/");
  add(third, blog);
  expect(add(third, blog).output).toContain("Nothing to change");
  expect([scripts().length, scripts().includes(first)]).toEqual([2, false]);

  write(blog, { "game-assets/snake/index.html": "changed", "game-assets/stray/index.html": "" });
  const { status, output } = isomines(["verify", blog]);
  expect([status, output]).toEqual([
    1,
    expect.stringMatching(/not checked: .*stray.*snake\/index.html: differs/s),
  ]);
  expect(add(third, blog).output).toContain("--repair");
  expect(add(third, blog, "--repair").status).toBe(0);
  expect(isomines(["verify", blog]).status).toBe(0);

  expect(isomines(["install", blog]).output).toContain("wrote game-assets/isometric-minesweeper/");
  expect(isomines(["install", blog, "--slug", "snake"]).output).toContain(
    "holds a game of your own",
  );
  expect(isomines(["add", third, blog, "--slug", "isometric-minesweeper"]).status).toBe(1);
  isomines(["uninstall", blog, "--game", "mines"]);
  expect(build(blog, bin("eleventy"), "--dryrun").status).toBe(0);
  isomines(["uninstall", blog, "--slug", "snake"]);
  expect(listFiles(blog)).toEqual(["eleventy.config.cjs", "game-assets/stray/index.html"]);
  expect(existsSync(join(blog, ".isomines"))).toBe(false);
});

test("a build that would not work is refused with its cause, and nothing is written", ({
  folder,
}) => {
  const blog = write(join(folder, "blog"), { "_config.yml": "baseurl: /blog" });
  const pageWith = (html, others = {}) => {
    rmSync(join(folder, "build"), { recursive: true, force: true });
    return write(join(folder, "build"), { "index.html": `<!doctype html>\n${html}`, ...others });
  };
  const refusals = [
    [
      () => viteBuild(folder, "a"),
      /base path is \/, but the game will be at \/blog\/game-assets\/snake\/.*--base=\.\//,
    ],
    [
      () => viteBuild(folder, "a", "--base=/game-assets/snake/"),
      /base path is \/game-assets\/snake\/, but/,
    ],
    [
      () => pageWith("<script src=gone.js></script>"),
      /index.html:2: it names gone.js, which is not in the build/,
    ],
    [() => pageWith('<img srcset="a.png 1x, b.png 2x">', { "a.png": "" }), /b.png, which is not/],
    [
      () => pageWith("<link rel=stylesheet href='Look.css?v=1'>", { "look.css": "" }),
      /letter case/,
    ],
    [() => pageWith('<script type="module">import a from "./a.js"</script>'), /a.js, which is not/],
    [
      () => pageWith("", { "level/2.html": '<img src="../../a.png">', "a.png": "" }),
      /2.html:1: .*base path/,
    ],
    [() => pageWith('<script src="/src/main.ts"></script>', { "src/main.ts": "" }), /source code/],
    [() => pageWith("", { "assets/_helper.js": "" }), /Jekyll would not publish it/],
    [() => join(folder, "game/public"), /has no index.html/],
    [() => folder, /holds the site itself/],
  ];
  for (const [make, cause] of refusals) {
    expect(add(make(), blog)).toEqual({ status: 1, output: expect.stringMatching(cause) });
  }
  expect(listFiles(blog)).toEqual(["_config.yml"]);

  const links =
    '<a href="/about/">a</a><img src="data:,"><img src="https://a.example/b.png"><img src="my%20art.png#c">';
  expect(add(pageWith(links, { "my art.png": "", data: "" }), blog).status).toBe(0);
  const clashing = pageWith("", { "my art.png": "new", "data/a.json": "" });
  expect(add(clashing, blog).output).toContain("data is a file, where a folder is needed");
  expect(isomines(["verify", blog]).status).toBe(0);
});

// A lesson in plain Markdown, built by each generator with what the packed tarball installs.

import { cpSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../web/build/paths.ts";
import { readFence } from "../../web/embed/fence.ts";
import { hashAt, listFiles } from "../../web/installer/files.ts";
import { isomines, write } from "../support/builds.ts";
import { ChessPlayer, startChess } from "../support/chess.ts";
import { fixturePath } from "../support/files.ts";
import { expect, test } from "../support/fixtures.ts";
import { Player, start } from "../support/player.ts";
import { find } from "../support/programs.ts";
import { bin, build, fence, unpack } from "../support/sites.ts";

const CAPTION = `It's "A" & <b>not</b> *B*: see https://example.org/a`;
/** Markdown would make emphasis, a rule and ellipses of these rows. */
const FIGURE = [
  "Kind : Figure ",
  "",
  "rings: 1,3",
  "letters: A=0,2",
  `caption: ${CAPTION}`,
  "",
  "**.**",
  "-----",
  "",
  "...*.",
  "oo..*",
];
const PUZZLE = [
  "mines: 3",
  'kind: "puzzle"',
  "explanation: Two",
  "explanation: lines.",
  "...",
  "...",
  "121",
];
const SIZED = ["columns: 7", "mines: 5", "rows: 6", "start: click"];
const MINES_BLOCKS = [FIGURE, PUZZLE, SIZED];
const POST = [
  "---\ntitle: Lesson\ndate: 2020-01-02\n---",
  fence("mines", FIGURE),
  `- In a list:\n\n${fence("mines", PUZZLE).replace(/^/gm, "  ")}`,
  fence("mines", SIZED),
  fence("chess", "kind: figure", "7k/8/8/8/8/8/R7/1R2K3 w - - 0 1"),
  fence(
    "chess",
    "kind: figure",
    "move: 2",
    "",
    '[White "A & B"]',
    "",
    "1. e4 {[%cal Ge2e4]} f5 2. Qh5+ *",
  ),
  fence("text", "kind: code"),
].join("\n\n");
const HEAD =
  '<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,"><body>';
const rss = (content) =>
  `<rss version="2.0"><channel><item><description>${content}</description></item></channel></rss>`;
const POST_URL = "posts/a/lesson/";

function jekyll(url, include, ...flags) {
  return {
    files: {
      "_config.yml": `url: ${new URL(url).origin}\nbaseurl: /blog\npermalink: /${POST_URL}\nplugins: [jekyll-feed]\ndefaults: [{ scope: { type: posts }, values: { layout: page } }]`,
      "_layouts/page.html": `${HEAD}{{ content }}${include}</body>`,
      "_posts/2020-01-02-lesson.md": POST,
      "index.html":
        "---\nlayout: page\npermalink: /\n---\n{% for post in site.posts %}{{ post.content }}{% endfor %}",
    },
    command: [find("jekyll"), "build", ...flags],
    output: "_site",
  };
}

/** Each has the post, a list of whole posts at another depth, and a feed. */
const SITES = {
  astro: (url) => ({
    files: {
      "package.json": '{ "type": "module" }',
      "astro.config.mjs": `import isomines from "./isomines.mjs";
        export default { site: "${new URL(url).origin}", base: "/blog", integrations: [isomines()], cacheDir: ".cache", vite: { cacheDir: ".cache" } };`,
      "src/content.config.mjs": `import { glob } from "astro/loaders";
        export const collections = { posts: { type: "content_layer", loader: glob({ pattern: "*.md", base: "src/posts" }) } };`,
      "src/posts/lesson.md": POST,
      ...Object.fromEntries(
        ["index", `${POST_URL}index`].map((path) => [
          `src/pages/${path}.astro`,
          `---\nimport { getEntry, render } from "astro:content";\nconst { Content } = await render(await getEntry("posts", "lesson"));\n---\n${HEAD}<Content /></body></html>`,
        ]),
      ),
      "src/pages/feed.xml.js": `import { getEntry } from "astro:content";
        export const GET = async () => new Response('${rss("<![CDATA[@]]>")}'.split("@").join((await getEntry("posts", "lesson")).rendered.html));`,
    },
    command: [bin("astro"), "build"],
    output: "dist",
    post: "src/posts/lesson.md",
  }),
  eleventy: (url) => ({
    files: {
      "eleventy.config.mjs": `import isomines from "./isomines.cjs";
        export default (config) => { config.addPlugin(isomines, { site: "${url}" }); return { pathPrefix: "/blog/", dir: { input: "src" } }; };`,
      "src/_includes/page.liquid": `${HEAD}{{ content }}`,
      "src/posts/posts.json": '{ "layout": "page", "tags": "post" }',
      "src/posts/a/lesson.md": POST,
      "src/index.liquid": `${HEAD}{% for post in collections.post %}{{ post.content }}{% endfor %}`,
      "src/feed.liquid": `---\npermalink: feed.xml\n---\n${rss("{{ collections.post[0].content | escape }}")}`,
    },
    command: [bin("eleventy")],
    output: "_site",
    post: "src/posts/a/lesson.md",
  }),
  "hugo @generators": (url) => ({
    files: {
      "hugo.toml": `baseURL = "${url}"\ndisableKinds = ["section", "taxonomy", "term"]\n[outputFormats.RSS]\nbaseName = "feed"`,
      "layouts/_default/single.html": `${HEAD}{{ .Content }}`,
      "layouts/index.html": `${HEAD}{{ range site.RegularPages }}{{ .Content }}{{ end }}`,
      "layouts/index.rss.xml": rss("{{ range site.RegularPages }}{{ .Content | html }}{{ end }}"),
      "content/posts/a/lesson.md": POST,
    },
    command: [find("hugo"), "--minify"],
    output: "public",
  }),
  "jekyll @generators": (url) => jekyll(url, ""),
  // It runs no plugin of the site's.
  "jekyll as on GitHub Pages @generators": (url) => {
    const site = jekyll(url, "{% include isomines-fences.html %}", "--safe");
    site.files["_config.yml"] += "\nwhitelist: [jekyll-feed]";
    return site;
  },
};

function setUp(folder, description) {
  const lib = unpack(join(folder, "tarball"));
  const blog = write(join(folder, "blog"), description.files);
  expect(isomines(["install", blog, "--game", "mines", "--game", "chess"], lib).status).toBe(0);
  if (description.post) symlinkSync(join(ROOT, "node_modules"), join(blog, "node_modules"));
  return { lib, blog };
}

async function playLesson(page, url) {
  await page.goto(url);
  const boards = page.locator("iso-mines");
  await expect(boards.first().getByRole("img")).toHaveAccessibleName(/Marked A: column 1, row 3/);
  await expect(boards.first().locator("figcaption")).toHaveText(CAPTION);
  // Hugo's hook has the rules of a fence in its own language.
  for (const [index, lines] of MINES_BLOCKS.entries()) {
    const { options } = readFence(lines.join("\n"));
    const found = await boards
      .nth(index)
      .evaluate(
        (element, names) => names.map((name) => element.getAttribute(name)),
        Object.keys(options),
      );
    expect(found).toEqual(Object.values(options));
  }
  await expect((await start(page, 1)).caption).toContainText("3 tiles can be worked out");
  expect(await (await start(page, 2)).state()).toMatchObject({ width: 7, height: 6, mines: 5 });
  const [diagram, game] = await page.locator("iso-chess").all();
  await expect(diagram.getByRole("img")).toHaveAccessibleName(/rook b1 a2/);
  expect(await (await startChess(game)).state()).toMatchObject({ ply: 2 });
  await expect(page.locator("pre")).toHaveText("kind: code");
}

const hashesIn = (folder) => listFiles(folder).map((path) => [path, hashAt(join(folder, path))]);

test.use({ viewport: { width: 720, height: 640 } });

for (const [name, describe] of Object.entries(SITES)) {
  test(`fenced boards play, print, and show with no script and in the feed, in ${name}`, async ({
    browser,
    page,
    site,
    folder,
  }) => {
    const description = describe(site.url);
    const { lib, blog } = setUp(folder, description);
    const built = build(blog, ...description.command);
    expect(built.status, built.output).toBe(0);
    site.root = join(blog, description.output);
    const bake = () => isomines(["bake", site.root, "--site", site.url], lib);
    if (!description.post) {
      await playLesson(page, site.url);
      expect(bake().output).toMatch(/^Baked 15 boards/);
    }
    const baked = hashesIn(site.root);
    expect(bake().output).toContain("changed 0 files");
    expect(hashesIn(site.root)).toEqual(baked);
    for (const command of ["check", "verify"]) {
      for (const place of [blog, site.root]) expect(isomines([command, place], lib).status).toBe(0);
    }

    site.requests.length = 0;
    for (const path of ["", POST_URL]) await playLesson(page, site.url + path);
    expect(site.requests.filter((path) => /^404|inspector/.test(path))).toEqual([]);

    await page.emulateMedia({ media: "print" });
    await expect(page.locator("figure svg:visible")).toHaveCount(5);
    await expect(page.locator("iframe:visible")).toHaveCount(0);
    await expect(page.locator("iso-mines").nth(1).getByRole("link")).toContainText(
      `${site.url}play/`,
    );
    await page.emulateMedia({ media: "screen" });

    const plain = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
    await plain.goto(site.url + POST_URL);
    await expect(plain.getByRole("img", { name: /^Minesweeper board|^White: king/ })).toHaveCount(
      5,
    );
    await expect(plain.getByText(CAPTION)).toBeVisible();
    await plain.locator("summary").click();
    await expect(plain.locator("details[open]")).toHaveJSProperty(
      "textContent",
      "ExplanationTwo lines.",
    );
    const links = await plain
      .getByRole("link")
      .evaluateAll((all) => all.map((link) => link.getAttribute("href")));
    await plain.context().close();

    // As a feed reader shows an entry: on a page of its own, where no relative URL would work.
    const feed = readFileSync(join(site.root, "feed.xml"), "utf8");
    const entry = await page.evaluate(
      (xml) =>
        new DOMParser().parseFromString(xml, "text/xml").querySelector("description, content")
          .textContent,
      feed,
    );
    expect(entry).not.toMatch(/<script|<iso-|<svg/);
    await page.goto(site.page(entry, '<base href="/reader/">'));
    const images = await page
      .getByRole("img")
      .evaluateAll((all) => all.map((image) => [image.naturalWidth > 0, image.alt.slice(0, 5)]));
    expect(images).toEqual(["Mines", "Mines", "Mines", "White", "White"].map((alt) => [true, alt]));
    expect(await page.getByRole("link").evaluateAll((all) => all.map(({ href }) => href))).toEqual(
      links,
    );

    await page.goto(links[1]);
    await expect((await Player.of(page, page.locator("iframe"))).caption).toContainText("3 tiles");
    await expect(page.locator("meta[property='og:image']")).toHaveAttribute(
      "content",
      `${site.url}game-assets/isometric-minesweeper/preview.jpg`,
    );
    await page.goto(links[4]);
    expect(await (await ChessPlayer.of(page, page.locator("iframe"))).moves()).toBe("e4 f5 Qh5+");
  });
}

for (const name of ["astro", "eleventy"]) {
  test(`a faulty fenced board fails the build of ${name}, and an older embed only warns`, ({
    folder,
  }) => {
    const description = SITES[name]("https://example.org/blog/");
    const { blog } = setUp(folder, description);
    const buildWith = (text) =>
      build(
        write(blog, { [description.post]: `---\ntitle: A\n---\n\n${text}\n` }),
        ...description.command,
      );

    const warned = buildWith('<iso-mines level="begginer"></iso-mines>');
    expect(warned.status).toBe(0);
    expect(warned.output).toMatch(/lesson\.md:5: “begginer”.*Did you mean “beginner”/);
    expect(buildWith(fence("mines level=expert")).output).toMatch(/has a fault:\n.*lesson\.md:5: /);
    // Twice, since Astro keeps what it has rendered.
    for (const _ of [1, 2]) {
      const failed = buildWith(fence("mines", "kind: puzzle", "ring: 0,0", "", "*..", "oo"));
      expect(failed.status).toBe(1);
      expect(failed.output).toMatch(/lesson\.md:7: .*“ring”\. Did you mean “rings”/);
      expect(failed.output).toMatch(/lesson\.md:10: This row has 2 tiles/);
    }
  });
}

test("a site of the first release upgrades and still builds, typos and all", async ({
  page,
  site,
  folder,
}) => {
  const blog = join(folder, "blog");
  cpSync(fixturePath("site-v1"), blog, { recursive: true });
  for (const other of ["_includes", "layouts", "src"])
    rmSync(join(blog, other), { recursive: true });
  write(blog, {
    "eleventy.config.cjs":
      'module.exports = (config) => config.addPlugin(require("./isomines.cjs"));',
    "index.md": `${HEAD}\n\n{% isomines 'level="beginner"' %}\n\n{% isomines 'levle="expert"' %}\n\n${fence("chess", "A diagram in words.")}`,
  });
  expect(build(blog, bin("eleventy")).status).toBe(0);

  expect(isomines(["install", blog], unpack(join(folder, "tarball"))).status).toBe(0);
  write(blog, { "new.md": `${HEAD}\n\n${fence("mines", PUZZLE)}` });
  const { status, output } = build(blog, bin("eleventy"));
  expect(status, output).toBe(0);
  expect(output).toMatch(/index\.md:5: .*Did you mean “level”/);
  expect(output).toContain("--game chess");
  site.root = join(blog, "_site");
  expect(isomines(["verify", site.root]).status).toBe(0);
  await page.goto(site.url);
  expect(await (await start(page)).state()).toMatchObject({ width: 9 });
  await expect(page.locator("pre")).toHaveText("A diagram in words.");
  await page.goto(`${site.url}new/`);
  await expect((await start(page)).caption).toContainText("3 tiles");
});

// Astro 7 does not run on Node 20, so this calls the integration as Astro 7 does.
test("the integration joins the Markdown processor that a later Astro has", async ({ folder }) => {
  isomines(["install", folder, "--generator", "astro"]);
  const { astro } = createRequire(import.meta.url)(join(folder, ".isomines/boards.cjs"));
  const pluginsOf = async (name) => {
    const options = { mdastPlugins: [], remarkPlugins: [] };
    const publicDir = pathToFileURL(join(folder, "public"));
    const config = { base: "/blog", publicDir, markdown: { processor: { name, options } } };
    await astro().hooks["astro:config:setup"]({ config, command: "build" });
    return options;
  };
  const [satteri] = (await pluginsOf("satteri")).mdastPlugins;
  expect(satteri.code({ lang: "js", value: "" }, {})).toBeUndefined();
  expect(satteri.code({ lang: "mines", value: "level: expert" }, {})).toEqual({
    raw: expect.stringMatching(/src="\/blog\/game-assets.*<iso-mines level="expert"/),
    mdxExpressions: false,
  });
  expect((await pluginsOf("unified")).remarkPlugins).toHaveLength(1);
});

import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../web/build/paths.ts";
import { snippet } from "../../web/embed/snippet.ts";
import { listFiles } from "../../web/installer/files.ts";
import { isomines, write } from "../support/builds.ts";
import { CHESS_PLACE, ChessPlayer, startChess } from "../support/chess.ts";
import { expect, test } from "../support/fixtures.ts";
import { BOARD, mines, Player, start } from "../support/player.ts";
import { find } from "../support/programs.ts";
import { PLACE, PLAY } from "../support/server.ts";
import { bin, build } from "../support/sites.ts";
import { startTerritory, TERRITORY_PLACE } from "../support/territory.ts";
import { PAY_DAY, startTown, TOWN_PLACE } from "../support/town.ts";

// Markdown would turn these rows into emphasis, rules and ellipses.
const AWKWARD = ["**.**", "-----", "...*.", ".*..*"];

function run(cwd, ...command) {
  const { status, output } = build(cwd, ...command);
  expect(status, output).toBe(0);
  return output;
}

// Each of these signs means something to one of the generators.
const COMMENT = "{{ {# *a* `b` \\n $c & <d>";
const PGN = `[White "A & B"]\n\n1. e4 {% ${COMMENT} } f5 2. Qh5+ *`;
const FEN = "7k/8/8/8/8/8/R7/1R2K3 w - - 0 1";

/** A level, a typed board and a record through the component, then two of chess, an arena and a town. */
function post(dialect) {
  const record = `Isomines record 1\n[Player "A & B"]\nBoard: ${mines("convert --to line", BOARD.join("\n"))}\n0.000 open 4,4`;
  const embeds = [
    { level: "beginner", seed: "3" },
    { game: AWKWARD.join("\n") },
    { kind: "figure", game: record },
  ];
  return [
    ...embeds.map((options) => snippet(dialect, options, PLACE)),
    ...[PGN, FEN].map((game) => snippet(dialect, { kind: "figure", game }, CHESS_PLACE)),
    snippet(dialect, { stage: "2", game: "####\n####\n.##." }, TERRITORY_PLACE),
    snippet(dialect, { game: PAY_DAY }, TOWN_PLACE),
  ].join("\n\nSome *text*.\n\n");
}
const plain = () => `\n\n${snippet("html", { game: AWKWARD.join("\n") }, PLACE)}\n`;
const HEAD = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">';

const GENERATORS = {
  astro: () => ({
    files: {
      "package.json": '{ "type": "module" }',
      "astro.config.mjs":
        'export default { base: "/blog", cacheDir: ".cache", vite: { cacheDir: ".cache" } };',
      "src/plain.md": plain(),
      "src/pages/posts/first.astro": `---\nimport IsoMines from "../../components/IsoMines.astro";\nimport IsoChess from "../../components/IsoChess.astro";\nimport IsoTerritory from "../../components/IsoTerritory.astro";\nimport IsoTown from "../../components/IsoTown.astro";\nimport { Content } from "../../plain.md";\n---\n${HEAD}${post("astro")}<Content />`,
    },
    command: [bin("astro"), "build"],
    output: "dist",
  }),
  eleventy: () => ({
    files: {
      "eleventy.config.mjs": `import { HtmlBasePlugin } from "@11ty/eleventy";\nimport isomines from "./isomines.cjs";
        export default (config) => { config.addPlugin(HtmlBasePlugin); config.addPlugin(isomines); return { pathPrefix: "/blog/", dir: { input: "src" } }; };`,
      // HtmlBasePlugin adds the base path to plain HTML by itself.
      "src/posts/first.md": `${HEAD}\n\n${post("eleventy")}${plain().replaceAll("/blog/", "/")}`,
    },
    command: [bin("eleventy")],
    output: "_site",
  }),
  "hugo @generators": () => ({
    files: {
      "hugo.toml":
        'baseURL = "https://example.org/blog/"\n[markup.goldmark.renderer]\nunsafe = true\n',
      "layouts/_default/single.html": `${HEAD}{{ .Content }}`,
      "content/posts/first.md": `---\ntitle: First\n---\n${post("hugo")}${plain()}`,
    },
    command: [find("hugo"), "--minify"],
    output: "public",
  }),
  "jekyll @generators": () => ({
    files: {
      "_config.yml": "baseurl: /blog\n",
      "_layouts/post.html": `${HEAD}{{ content }}`,
      "first.md": `---\nlayout: post\npermalink: /posts/first/\n---\n${post("jekyll")}${plain()}`,
    },
    command: [find("jekyll"), "build"],
    output: "_site",
  }),
};

test.use({ viewport: { width: 720, height: 640 } });

for (const [name, describe] of Object.entries(GENERATORS)) {
  test(`the game is installed into, built by and played in ${name}`, async ({
    page,
    site,
    folder,
  }) => {
    const { files, command, output } = describe();
    expect(isomines(["install", write(folder, files), "--game", "all"]).status).toBe(0);
    symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
    run(folder, ...command);
    site.root = join(folder, output);
    expect(isomines(["verify", site.root]).status).toBe(0);
    expect(listFiles(site.root)).toEqual(
      expect.arrayContaining(["game-assets/boot.js", "play/slash.js", `${PLAY}slash.js`]),
    );

    await page.goto(`${site.url}posts/first/`);
    const level = await start(page, 0);
    await level.click([4, 4]);
    expect(await level.state()).toMatchObject({ width: 9, status: "playing" });
    await (await start(page, 1)).win(AWKWARD);
    await expect((await start(page, 2)).frame.locator(".sentence")).toHaveText(
      "A replay of 1 move by A & B.",
    );
    await (await start(page, 3)).win(AWKWARD);

    const [figure, diagram] = await page.locator("iso-chess").all();
    await expect((await startChess(figure)).frame.getByText(`% ${COMMENT}`)).toBeVisible();
    await expect(diagram.getByRole("img")).toHaveAccessibleName(/rook b1 a2/);
    expect(await diagram.getAttribute("style")).toMatch(/aspect-ratio: ?1\/1/);
    expect(await figure.getAttribute("style")).toMatch(/aspect-ratio: ?1\/2/);
    const chessLink = await figure.evaluate((game) => game.querySelector("a").href);

    const territory = await startTerritory(page.locator("iso-territory"));
    expect(await territory.state()).toMatchObject({ stage: 2, total: 160 });
    const town = await startTown(page.locator("iso-town"));
    expect(await town.state()).toMatchObject({ round: 3, phase: "round-end" });

    const links = await page
      .locator("iso-mines")
      .evaluateAll((games) => games.map((game) => game.querySelector("a").href));
    for (const [index, width] of [9, 5].entries()) {
      await page.goto(links[index]);
      const player = await Player.of(page, page.locator("iframe"));
      expect((await player.state()).width).toBe(width);
      await expect(player.alert).toHaveCount(0);
    }
    await page.goto(chessLink);
    expect(await (await ChessPlayer.of(page, page.locator("iframe"))).moves()).toBe("e4 f5 Qh5+");
    expect(site.requests.filter((path) => path.startsWith("404"))).toEqual([]);
  });
}

test("the printed Astro import works from any file, and astro check passes @generators", ({
  folder,
}) => {
  write(folder, {
    "package.json": '{ "type": "module" }',
    "tsconfig.json": JSON.stringify({
      extends: "astro/tsconfigs/strictest",
      compilerOptions: { checkJs: true },
    }),
    "astro.config.mjs": `import mdx from "@astrojs/mdx";
      export default { srcDir: "app", integrations: [mdx()], cacheDir: ".cache", vite: { cacheDir: ".cache" } };`,
  });
  const { output } = isomines(["install", folder]);
  expect(output).toContain('add "public/game-assets" to "exclude"');
  const [line] = /import IsoMines .*/.exec(output);
  write(folder, {
    "app/content/blog/x/index.mdx": `${line}\n\n<IsoMines level="expert" />`,
    "app/pages/a/b/index.astro": `---\n${line}\nimport Post from "../../../content/blog/x/index.mdx";\n---\n<IsoMines level="beginner" /><Post />`,
  });
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  expect(run(folder, bin("astro"), "check")).toContain("0 errors");
  run(folder, bin("astro"), "build");
  const page = readFileSync(join(folder, "dist/a/b/index.html"), "utf8");
  expect(page.match(/<iso-mines /g)).toHaveLength(2);
});

const mount = (source, target) => `[[module.mounts]]\nsource = "${source}"\ntarget = "${target}"\n`;
const hugoSite = (config, layouts) => ({
  "hugo.toml": config,
  [`${layouts}/_default/single.html`]: "{{ .Content }}",
  "content/first.md": `---\ntitle: First\n---\n${snippet("hugo", {}, PLACE)}`,
});

test("Hugo and Jekyll publish the game from folders that their configs moved @generators", ({
  folder,
}) => {
  const hugo = [find("hugo"), "--destination=out"];
  const sites = [
    [hugoSite(mount("files", "static") + mount("looks", "layouts"), "looks"), hugo],
    [
      hugoSite(`staticDir = ["a", "b"]\nlayoutDir = "looks"\n${mount("art", "assets")}`, "looks"),
      hugo,
    ],
    [
      hugoSite(
        mount("layouts", "layouts") + mount("static", "static") + mount("art", "static/art"),
        "layouts",
      ),
      hugo,
    ],
    [
      {
        "_config.yml": "source: docs\nincludes_dir: _parts\nbaseurl: null\n",
        "docs/first/index.md": `---\n---\n${snippet("jekyll", {}, PLACE)}`,
      },
      [find("jekyll"), "build", "--destination=out"],
    ],
  ];
  for (const [index, [files, command]] of sites.entries()) {
    const site = write(join(folder, `${index}`), files);
    expect(isomines(["install", site]).status).toBe(0);
    run(site, ...command);
    expect(isomines(["verify", join(site, "out")]).status).toBe(0);
    expect(readFileSync(join(site, "out/first/index.html"), "utf8")).toContain("<iso-mines ");
  }
});

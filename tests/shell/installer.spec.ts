import { appendFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "../../web/installer/files.ts";
import { isomines, write } from "../support/builds.ts";
import { fixtureText } from "../support/files.ts";
import { expect, test } from "../support/fixtures.ts";
import { GAME, PLAY } from "../support/server.ts";

const HUGO = { "hugo.toml": 'baseURL = "https://example.org/blog/"\n' };

const SITES = [
  [
    { "astro.config.mjs": 'export default { base: "/blog", publicDir: "./files" };' },
    "files/",
    "<IsoMines",
  ],
  [
    { "config.toml": "\uFEFF# staticDir = 'old'\r\nbaseurl = 'https://example.org/blog'\r\n" },
    "static/",
    "{{< isomines",
  ],
  [
    {
      "_config.yml":
        "scholar:\r\n  source: _papers\r\nbaseurl: /blog # the subpath\r\nsource: 사이트 \r\n",
    },
    "사이트/",
    "{% include",
  ],
  [
    { ".eleventy.js": 'module.exports = () => ({ pathPrefix: "/blog/" });' },
    "",
    'require("./isomines.cjs")',
  ],
];

test("each generator is recognised, with its static folder and base path", ({ folder }) => {
  for (const [index, [files, staticFolder, advice]] of SITES.entries()) {
    const site = write(join(folder, `site ${index}`), files);
    const { output } = isomines(["install", site]);
    expect(output).toContain(`wrote ${staticFolder}${GAME}index.html`);
    expect(output).toContain(advice);
    expect(output).toContain(`at /blog/${PLAY}`);
    expect(isomines(["install", site]).output).toContain("Nothing to change");
  }
});

const ASTRO = "astro.config.mjs";
const mounts = (...pairs) =>
  pairs
    .map(
      ([from, to, more = ""]) => `[[module.mounts]]\nsource="${from}"\ntarget="${to}"\n${more}\n`,
    )
    .join("");

/** A config, and the static folder, component and base path that it means. */
const LAYOUTS = [
  [
    {
      [ASTRO]:
        'export default defineConfig({ vite: { base: "/no", publicDir: "no" }, srcDir: "./app" })',
    },
    ["public/", "app/components/IsoMines.astro", "/"],
  ],
  [
    {
      "astro.config.ts": `const base: string = \`/blog\`; const shared = { root: "web" }; /* publicDir: "no", */
      const config = { ...shared, base, ...(CI && { site: URL }) } satisfies Config; export default config;`,
    },
    ["web/public/", "web/src/components/IsoMines.astro", "/blog/"],
  ],
  [
    {
      "eleventy.config.js":
        'export default (c) => { c.addPlugin(p, { pathPrefix: "/no" }) }; export const config = { pathPrefix: "blog" }',
    },
    ["", "isomines.cjs", "/blog/"],
  ],
  [
    { "hugo.toml": 'layoutDir = "looks"\n[params]\nstaticDir = "no"\nbaseURL = "/no"' },
    ["static/", "looks/shortcodes/isomines.html", "/"],
  ],
  [
    {
      "hugo.toml": mounts(
        ["node_modules/x", "static"],
        ["art", "static", 'includeFiles="*.png"'],
        ["files", "static"],
        ["codes", "layouts/_shortcodes"],
      ),
    },
    ["files/", "codes/isomines.html", "/"],
  ],
  [
    {
      "config/_default/hugo.yaml": "baseurl: http://localhost/",
      "config/_default/module.json": '{ "Mounts": [{ "source": "files", "target": "static" }] }',
      "config/production/hugo.toml": 'baseURL = "https://example.org/blog"',
    },
    ["files/", "layouts/shortcodes/isomines.html", "/blog/"],
  ],
  [
    {
      "_config.yml":
        "---\nbaseurl: null\nsource: docs\nincludes_dir: parts\nexclude: [vendor, '*.gemspec', playlists]\n---\n",
    },
    ["docs/", "docs/parts/isomines.html", "/"],
  ],
  [
    { "_config.yml": "baseurl: /no\nbaseurl: ~\ndescription: |\n  source: no\n" },
    ["", "_includes/isomines.html", "/"],
  ],
];

test("settings are read as their generator reads them", ({ folder }) => {
  for (const [index, [files, [staticFolder, component, base]]] of LAYOUTS.entries()) {
    const { output } = isomines(["install", write(join(folder, `${index}`), files), "--dry-run"]);
    expect(output).toContain(`write ${staticFolder}${GAME}index.html`);
    expect(output).toContain(`write ${component}`);
    expect(output).toContain(`at ${base}${PLAY}`);
  }
});

const HEXO = { "_config.yml": "title: Hexo\n", "package.json": '{ "hexo": { "version": "7" } }' };

/** A site, what the refusal says, and any flags. */
const REFUSALS = [
  [HEXO, /Hexo site.* skip_render .* --static-dir source/],
  [HEXO, /skip_render/, "--generator=html", "--static-dir=source"],
  [{ "_config.yml": "source_dir: pages\nskip_render: '**'" }, /Use .* pages/, "--generator=html"],
  [{ "config.toml": 'base_url = "/"\n[extra]\nlanguageCode = "en"' }, /Zola site/],
  [{ "_config.yml": "", "_toc.yml": "" }, /Jupyter Book site/],
  [{ "_config.yml": "exclude: ['*.js']" }, /excludes "\*\.js"/],
  [{ "_config.yml": "includes_dir: ../shared" }, /shared must be a path inside/],
  [{ "_config.yml": "source: [" }, /_config.yml cannot be read.*--static-dir/s],
  [{ "hugo.toml": mounts(["art", "static/art"]) }, /Add a mount .* target "static"/],
  [{ "hugo.toml": mounts(["themes/x/layouts", "layouts"]) }, /Add a mount .* target "layouts"/],
  [{ "hugo.toml": mounts(["static", "static", 'files=["! **.wasm"]']) }, /Add a mount/],
  [{ "hugo.toml": '[languages.en]\nstaticDir = "en"' }, /for one language.*--static-dir/s],
  [{ "hugo.toml": "", "config/_default/languages.yml": "en: { staticDir: en }" }, /one language/],
  [{ "hugo.toml": 'staticDir1 = "more"' }, /numbered/],
  [{ [ASTRO]: "export default { publicDir: env.DIR }" }, /computes publicDir.*--static-dir/s],
  [{ [ASTRO]: 'const c = {}; if (CI) c.root = "web"; export default c' }, /computes root/],
  [{ [ASTRO]: "export default {\n...shared }" }, /computes its settings, at line 2/],
];

test("a site that is not understood is refused, with the cause and what to do", ({ folder }) => {
  for (const [index, [files, message, ...flags]] of REFUSALS.entries()) {
    const site = write(join(folder, `${index}`), files);
    const refusal = isomines(["install", site, ...flags]);
    expect(refusal).toEqual({ status: 1, output: expect.stringMatching(message) });
    expect(listFiles(site)).toEqual(Object.keys(files).sort());
  }
});

test("an upgrade goes where --static-dir put the game, if no config says", ({ folder }) => {
  const sites = [
    [{ [ASTRO]: "export default makeConfig()" }],
    [{ [ASTRO]: 'export default { publicDir: env.DIR, srcDir: "app" }' }],
    [{ "about.txt": "" }, "--generator=html"],
    [{ ...HEXO, "_config.yml": 'skip_render: ["game-assets/**", "play/**"]' }, "--generator=html"],
  ];
  for (const [index, [files, ...flags]] of sites.entries()) {
    const site = write(join(folder, `${index}`), files);
    expect(isomines(["install", site, ...flags, "--static-dir=www"]).status).toBe(0);
    expect(isomines(["install", site, ...flags]).output).toContain("Nothing to change");
  }
});

test("no plain HTML is printed for a base path that is computed", ({ folder }) => {
  write(folder, { [ASTRO]: "export default { base: process.env.BASE }" });
  expect(isomines(["install", folder]).output).not.toContain("<script");
  expect(isomines(["install", folder, "--base=b"]).output).toContain(`"/b/${GAME}embed.js"`);
});

test("--repair replaces what a formatter touched, and nothing of the author's", ({ folder }) => {
  isomines(["install", write(folder, HUGO)]);
  const written = listFiles(folder).filter((path) => /\.(js|css|html|json)$/.test(path));
  for (const path of written) appendFileSync(join(folder, path), "\n");
  expect(isomines(["install", folder]).output).toMatch(/embed\.js.*--repair/s);
  const { output } = isomines(["install", folder, "--repair"]);
  expect(output.match(/(?<=kept )[^,]+/g)).toEqual([
    `static/${PLAY}index.html`,
    "layouts/shortcodes/isomines.html",
    "layouts/_default/_markup/render-codeblock-mines.html",
  ]);
  expect(isomines(["verify", folder]).status).toBe(0);

  write(folder, { "static/game-assets/other/embed.js": "mine" });
  expect(isomines(["install", folder, "--slug=other", "--repair"])).toEqual({
    status: 1,
    output: expect.stringContaining("not written by isomines"),
  });
});

test("bad input and dry runs write nothing", ({ folder }) => {
  const refusal = (...args) => isomines(["install", ...args]);
  expect(refusal(folder)).toEqual({
    status: 1,
    output: expect.stringContaining("--generator html"),
  });
  expect(refusal(join(folder, "gone")).output).toContain("is not a folder");
  write(folder, HUGO);
  expect(refusal(folder, "--slug", "../up").output).toContain("a-z, 0-9");
  expect(refusal(folder, "--static-dir", "../up").output).toContain("must be a path inside");
  expect(refusal(folder, "--generator", "eleventy", "--static-dir", "public").output).toContain(
    "takes no --static-dir",
  );
  expect(refusal(folder, "--dry-run").output).toContain(
    "would write layouts/shortcodes/isomines.html",
  );
  expect(listFiles(folder)).toEqual(["hugo.toml"]);
});

test("an author's files are never overwritten or deleted", ({ folder }) => {
  const [shortcode, page] = ["layouts/shortcodes/isomines.html", `static/${GAME}index.html`];
  write(folder, { ...HUGO, [shortcode]: "mine", [`static/${GAME}notes.txt`]: "mine" });
  expect(isomines(["install", folder]).output).toContain(`kept ${shortcode}`);
  appendFileSync(join(folder, page), "mine");
  expect(isomines(["install", folder])).toEqual({
    status: 1,
    output: expect.stringContaining(page),
  });
  expect(isomines(["uninstall", folder]).output).toContain(`kept ${page}`);
  expect(listFiles(folder)).toEqual(["hugo.toml", shortcode, page, `static/${GAME}notes.txt`]);
  expect(readFileSync(join(folder, shortcode), "utf8")).toBe("mine");
});

test("two slugs share a component, which goes with the last", ({ folder }) => {
  write(folder, HUGO);
  isomines(["install", folder]);
  expect(isomines(["install", folder, "--slug", "other"]).output).toContain('slug="other"');
  isomines(["uninstall", folder, "--slug", "other"]);
  const paths = ["layouts", "static/game-assets/boot.js", "static/play/other"];
  expect(paths.map((path) => existsSync(join(folder, path)))).toEqual([true, true, false]);
  isomines(["uninstall", folder]);
  expect(listFiles(folder)).toEqual(["hugo.toml"]);
});

test("verify names each file that has drifted", ({ folder }) => {
  expect(isomines(["verify", folder]).output).toContain("no installed game");
  isomines(["install", folder, "--generator", "html"]);
  expect(isomines(["verify", folder]).status).toBe(0);
  const wasm = listFiles(folder).find((path) => path.endsWith(".wasm"));
  rmSync(join(folder, wasm));
  write(folder, { [`${GAME}embed.js`]: "", [`${GAME}assets/game-old.js`]: "" });
  const { status, output } = isomines(["verify", folder]);
  expect(status).toBe(1);
  for (const line of [`${wasm}: missing`, "embed.js: differs", "game-old.js: not in the manifest"])
    expect(output).toContain(line);
});

test("a version 1 receipt is honoured, and a damaged or newer one stops everything", ({
  folder,
}) => {
  const receipt = fixtureText("receipt-v1.json");
  const attempt = (text) =>
    isomines(["uninstall", write(folder, { ".isomines.json": text, [`${GAME}boot.js`]: "old\n" })])
      .output;
  expect(attempt(receipt.replace('"version": 1', '"version": 2'))).toContain("newer isomines");
  expect(attempt(receipt.replace('"game-assets/', '"../'))).toContain("damaged");
  expect(attempt(receipt)).toContain(`removed ${GAME}boot.js`);
});

import { appendFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "../../web/installer/files.ts";
import { isomines, write } from "../support/builds.ts";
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
  expect(["layouts", "static/play/other"].map((path) => existsSync(join(folder, path)))).toEqual([
    true,
    false,
  ]);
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
  const receipt = readFileSync(new URL("../fixtures/receipt-v1.json", import.meta.url), "utf8");
  const attempt = (text) =>
    isomines(["uninstall", write(folder, { ".isomines.json": text, [`${GAME}boot.js`]: "old\n" })])
      .output;
  expect(attempt(receipt.replace('"version": 1', '"version": 2'))).toContain("newer isomines");
  expect(attempt(receipt.replace('"game-assets/', '"../'))).toContain("damaged");
  expect(attempt(receipt)).toContain(`removed ${GAME}boot.js`);
});

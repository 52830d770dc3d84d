// Hosts that redirect, or that send headers of their own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, ROOT } from "../../web/build/paths.ts";
import { listFiles } from "../../web/installer/files.ts";
import { isomines, write } from "../support/builds.ts";
import { test as base, expect } from "../support/fixtures.ts";
import { BOARD, Player, start, withGame } from "../support/player.ts";
import { freePort } from "../support/ports.ts";
import { find } from "../support/programs.ts";
import { GAME, PLAY, startCleanUrlSite } from "../support/server.ts";

/** The block of code in this language, as the manual prints it. */
function documented(language) {
  const manual = readFileSync(join(ROOT, "docs/hosting.md"), "utf8");
  return manual.split(`\`\`\`${language}\n`)[1].split("```")[0].trim();
}

const CSP = `${documented("csp")}; frame-src 'self'`;
const RELEASED = join(ROOT, "tests/fixtures/site-v1");
const post = (attributes = "") =>
  `<!doctype html><link rel="icon" href="data:,"><script type="module" src="/blog/${GAME}embed.js"></script><iso-mines level="beginner" ${attributes}></iso-mines>`;

const test = base.extend({
  /** Installs the game under /blog/, and serves it with clean URLs. Gives that base's URL. */
  cleanUrls: async ({ folder }, use) => {
    const blog = write(join(folder, "blog"), {
      "post.html": post(),
      "sandboxed.html": post('sandbox="allow-scripts"'),
    });
    isomines(["install", blog, "--generator", "html"]);
    const sites = [];
    await use(async (config = {}, policy = CSP) => {
      const headers = { "content-security-policy": policy, ...config.headers };
      const site = await startCleanUrlSite(folder, { ...config, headers });
      sites.push(site);
      return `${site.url}blog/`;
    });
    for (const site of sites) site.close();
  },
});

const framed = (page) => Player.of(page, page.locator("iframe"));
/** The element gets an answer only if the game kept its `host`. */
const widthInPost = (page) =>
  page.locator("iso-mines").evaluate(async (game) => (await game.state()).width);

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

for (const trailingSlash of [undefined, false, true]) {
  test(`with clean URLs and trailingSlash ${trailingSlash}, a post's game plays and is shared`, async ({
    page,
    cleanUrls,
  }) => {
    await page.goto(`${await cleanUrls({ trailingSlash })}post`);
    const player = await start(page);
    expect(await widthInPost(page)).toBe(9);
    await player.click([4, 4]);
    const rows = await player.rows();
    await player.frame.evaluate(() => {
      delete window.isomines;
      location.reload();
    });
    expect(await (await player.ready()).rows()).toEqual(rows);

    const link = await player.copyLink("position");
    const response = await page.goto(link);
    expect(response.request().redirectedFrom()).toBeNull();
    expect(await (await framed(page)).rows()).toEqual(rows);
  });
}

test("a sandboxed embed gets back the query that a redirect dropped", async ({
  page,
  cleanUrls,
}) => {
  const url = await cleanUrls({ headers: { "access-control-allow-origin": "*" } });
  await page.goto(`${url}sandboxed`);
  expect((await (await start(page)).state()).width).toBe(9);
});

test("the play page plays without its slash, and warns where a query may be lost", async ({
  page,
  cleanUrls,
}) => {
  const url = await cleanUrls({}, `${CSP}; base-uri 'none'`);
  await page.goto(`${url}${PLAY.slice(0, -1)}?level=beginner`);
  expect((await (await framed(page)).state()).width).toBe(9);
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await page.goto(`${url}${PLAY}index.html?level=beginner${withGame(BOARD)}`);
  await expect(page.getByRole("dialog")).toContainText("may be another game");
  await page.getByRole("button", { name: "Close" }).click();
  await (await framed(page)).win(BOARD);
});

test("a host that serves index.html as it is brings no warning", async ({ page }) => {
  const probed = page.waitForResponse(/\?probe$/);
  const moved = await startCleanUrlSite(DIST, {
    redirects: [{ source: "/old", destination: `/${PLAY}` }],
    cleanUrls: ["/play/**"],
  });
  await page.goto(`${moved.url}old`);
  await probed;
  await framed(page).finally(() => moved.close());
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

for (const cached of ["embed.js", "index.html"]) {
  test(`the first release's cached ${cached} plays behind clean URLs`, async ({
    page,
    folder,
    cleanUrls,
  }) => {
    for (const path of [cached, "assets"]) {
      cpSync(join(RELEASED, GAME, path), join(folder, "blog", GAME, path), { recursive: true });
    }
    await page.goto(`${await cleanUrls()}post`);
    await start(page);
    expect(await widthInPost(page)).toBe(9);
  });
}

const NO_FRAMES = {
  "X-Frame-Options": [{ headers: { "x-frame-options": "DENY" } }],
  "frame-ancestors": [{}, `${CSP}; frame-ancestors 'none'`],
  "frame-src": [{}, documented("csp")],
};
for (const [name, settings] of Object.entries(NO_FRAMES)) {
  test(`where ${name} forbids frames, the play page goes to the game's own`, async ({
    page,
    cleanUrls,
  }) => {
    await page.goto(`${await cleanUrls(...settings)}${PLAY}?level=beginner`, {
      waitUntil: "commit",
    });
    await page.waitForURL(/game-assets/);
    expect((await (await Player.of(page)).state()).width).toBe(9);
  });
}

test("a policy that blocks the game is named, with what it lacks", async ({ page, site }) => {
  const cases = [
    ["en", " 'wasm-unsafe-eval'", /blocks Isomines.* script-src 'wasm-unsafe-eval'$/],
    ["ko", " 'wasm-unsafe-eval'", /차단합니다.* script-src 'wasm-unsafe-eval'$/],
    ["ja", " 'wasm-unsafe-eval'", /ブロックしています.* script-src 'wasm-unsafe-eval'$/],
    ["en", "connect-src 'self';", /blocks Isomines.* connect-src 'self'$/],
    ["en", "style-src 'self';", /blocks Isomines.* style-src 'self'$/],
  ];
  for (const [language, lacking, message] of cases) {
    site.headersFor = () => ({ "content-security-policy": CSP.replace(lacking, "") });
    await page.goto(`${site.url}${GAME}index.html?lang=${language}`);
    await expect(page.getByRole("alert")).toHaveText(message);
  }
});

test("a browser without WebAssembly is told so, in the post's language", async ({ page, site }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(`${site.url}${GAME}index.html?lang=fr`);
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
  await page.goto(`${site.url}${GAME}index.html?pageLang=ko-KR`);
  await expect(page.getByRole("alert")).toContainText("WebAssembly가 필요");
});

test("a script that the host adds, and that is blocked, does not stop the game", async ({
  page,
  folder,
  cleanUrls,
}) => {
  const path = join("blog", GAME, "index.html");
  const added = '<script src="/analytics.js"></script><script>1</script>';
  write(folder, { [path]: readFileSync(join(folder, path), "utf8") + added });
  await page.goto(`${await cleanUrls()}${GAME}${withGame(BOARD)}`);
  await (await Player.of(page)).win(BOARD);
});

const SCRIPTS = String.raw`location ~ \.js$ { expires 1y; add_header X-Scripts yes; }`;
/** For each: the base path, and the server block around the recipe. */
const NGINX_SITES = {
  "root in the server": ["/", (www, recipe) => `root ${www}/blog; ${recipe} ${SCRIPTS}`],
  "root in a location, and a base path": [
    "/blog/",
    (www, recipe) => `location / { root ${www}; ${recipe} ${SCRIPTS} }`,
  ],
  "an alias, after a block for scripts": [
    "/a/b/",
    (www, recipe) => `${SCRIPTS} location /a/b/ { alias ${www}/blog/; ${recipe} }`,
  ],
};

for (const [name, [basePath, serverBlock]] of Object.entries(NGINX_SITES)) {
  test(`the nginx recipe works with ${name} @generators`, async ({ page, folder }) => {
    cpSync(DIST, join(folder, "blog"), { recursive: true });
    // Under root, nginx reads files as another user.
    chmodSync(folder, 0o755);
    const port = await freePort();
    const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    write(folder, {
      "nginx.conf": `daemon off; pid nginx.pid; error_log stderr; events {}
        http {
          access_log off; log_not_found off;
          ${temporary.map((kind) => `${kind}_temp_path temp;`).join(" ")}
          types { text/html html; text/css css; application/javascript js; application/wasm wasm; }
          server {
            listen 127.0.0.1:${port};
            add_header Content-Security-Policy "${CSP}";
            ${serverBlock(folder, documented("nginx"))}
          }
        }`,
    });
    const nginx = spawn(find("nginx"), ["-p", folder, "-c", "nginx.conf"], { stdio: "inherit" });
    const exited = once(nginx, "exit");
    try {
      const url = `http://127.0.0.1:${port}${basePath}`;
      await expect(() => fetch(url)).toPass({ timeout: 20_000 });
      for (const path of ["", ...listFiles(join(DIST, GAME))]) {
        const { status, headers } = await fetch(url + GAME + path);
        const isHashed = /^(assets|chunks)\//.test(path);
        const got = ["cache-control", "content-security-policy", "content-encoding"];
        expect([status, ...got.map((header) => headers.get(header))], path).toEqual(
          isHashed ? [200, "max-age=31536000", CSP, "gzip"] : [200, "no-cache", CSP, null],
        );
      }
      await page.goto(url + PLAY + withGame(BOARD));
      await (await framed(page)).win(BOARD);
    } finally {
      nginx.kill();
      await exited;
    }
  });
}

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../web/build/paths.ts";
import { write } from "../support/builds.ts";
import { expect, test } from "../support/fixtures.ts";
import { BOARD, Player, withGame } from "../support/player.ts";
import { PLAY } from "../support/server.ts";
import { pack } from "../support/sites.ts";

const withoutRust = process.env.PATH.split(delimiter).filter(
  (folder) => !existsSync(join(folder, "cargo")),
);
const NO_RUST = { ...process.env, PATH: withoutRust.join(delimiter) };
const GIT_URL = pathToFileURL(ROOT).href.replace(/\/$/, "");

function run(cwd, env, ...command) {
  return execFileSync(command[0], command.slice(1), { cwd, env, encoding: "utf8", stdio: "pipe" });
}

async function winAt(page, url) {
  await page.goto(url + withGame(BOARD));
  await (await Player.of(page, page.locator("iframe"))).win(BOARD);
}

async function installAndWin(source, env, { page, site, folder }) {
  write(folder, { "package.json": "{}", "www/about.txt": "" });
  run(folder, env, "npm", "install", "--no-audit", "--no-fund", "--allow-git=root", source);
  run(
    folder,
    NO_RUST,
    "npx",
    "--no",
    "isomines",
    "install",
    ".",
    "--generator=html",
    "--static-dir=www",
  );
  site.root = join(folder, "www");
  await winAt(page, site.url + PLAY);
}

test("the tarball installs, serves and type-checks with no Rust on PATH", async ({
  page,
  site,
  folder,
}) => {
  const tarball = basename(pack(folder));
  const blog = write(join(folder, "blog"), { "_config.yml": "" });
  run(
    blog,
    { ...NO_RUST, npm_config_cache: join(folder, "cache") },
    "npx",
    "--yes",
    `file:../${tarball}`,
    "install",
    ".",
  );
  expect(readdirSync(blog).sort()).toEqual([
    ".isomines.json",
    "_config.yml",
    "_includes",
    "_plugins",
    "game-assets",
    "play",
  ]);
  await installAndWin(`./${tarball}`, NO_RUST, { page, site, folder });

  write(folder, {
    "use.ts": `import type {} from "isomines";
      const game = document.querySelector("iso-mines");
      game?.addEventListener("isomines:move", ({ detail }) => detail.move satisfies string);
      // @ts-expect-error: it takes text
      game?.load(1);`,
  });
  run(
    folder,
    process.env,
    join(ROOT, "node_modules/.bin/tsc"),
    "--strict",
    "--noEmit",
    "--target",
    "es2022",
    "--moduleResolution",
    "bundler",
    "use.ts",
  );

  const server = spawn(join(folder, "node_modules/.bin/isomines"), ["serve", "--port", "0"], {
    env: NO_RUST,
  });
  const [line] = await once(server.stdout, "data");
  await winAt(page, /http\S+/.exec(line)[0]).finally(() => server.kill());
});

test("a git URL builds the package @git-install", async ({ page, site, folder }) => {
  await installAndWin(`git+${GIT_URL}`, process.env, { page, site, folder });
});

test("a git URL gives cargo the mines command @git-install", ({ folder }) => {
  run(
    folder,
    process.env,
    "cargo",
    "install",
    "--locked",
    "--root",
    folder,
    "--git",
    GIT_URL,
    "isomines-cli",
  );
  const board = run(
    folder,
    process.env,
    "bin/mines",
    "generate",
    "--width=9",
    "--height=9",
    "--mines=10",
    "--json",
  );
  expect(JSON.parse(board).rows).toHaveLength(9);
});

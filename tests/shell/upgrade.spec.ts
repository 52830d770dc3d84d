import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "../../web/installer/files.ts";
import { referencesIn } from "../../web/installer/manifest.ts";
import { isomines, otherBuild, write } from "../support/builds.ts";
import { expect, test } from "../support/fixtures.ts";
import { BOARD, withGame } from "../support/player.ts";
import { GAME } from "../support/server.ts";

const install = (site, lib, nodeFlags) =>
  isomines(["install", site, "--generator", "html"], lib, nodeFlags);
const assetsIn = (site) => listFiles(join(site, GAME, "assets"));

test("a reader with the old page cached plays through two upgrades", async ({
  page,
  site,
  open,
  folder,
}) => {
  const [second, third] = [await otherBuild(folder, "second"), await otherBuild(folder, "third")];
  site.root = write(join(folder, "site"), { "about.txt": "" });
  // The worst host: the page is cached for a day, and its assets not at all.
  site.headersFor = (path) => ({
    "cache-control": path.endsWith("index.html") ? "max-age=86400" : "no-store",
  });
  const missed = () => site.requests.filter((path) => path.startsWith("404")).length;
  const visit = async () => {
    await open(withGame(BOARD));
    return page.getByRole("button", { name: "New game" }).textContent();
  };
  install(site.root);
  const player = await open(withGame(BOARD));
  await player.click([4, 4]);
  const rows = await player.rows();

  install(site.root, second);
  expect([await visit(), missed(), assetsIn(site.root).length]).toEqual(["New", 0, 6]);

  install(site.root, third);
  expect([await visit(), assetsIn(site.root).length]).toEqual(["third", 6]);
  expect(await player.rows()).toEqual(rows);
  await player.win(BOARD);
  expect(page.url()).not.toContain("refetched");
  const missedOnce = missed();
  expect(missedOnce).toBeGreaterThan(0);
  expect([await visit(), missed()]).toEqual(["third", missedOnce]);
});

test("an upgrade killed at any write leaves a whole game, and the next run finishes it", async ({
  folder,
}) => {
  const second = await otherBuild(folder, "second");
  const [before, site] = [write(join(folder, "before"), { "about.txt": "" }), join(folder, "site")];
  install(before);
  let kills = 0;
  for (; ; kills++) {
    rmSync(site, { recursive: true, force: true });
    cpSync(before, site, { recursive: true });
    write(folder, {
      "kill.cjs": `const fs = require("fs"), rename = fs.renameSync; let left = ${kills};
        fs.renameSync = (...paths) => left-- ? rename(...paths) : process.kill(process.pid, "SIGKILL");`,
    });
    if (install(site, second, ["--require", join(folder, "kill.cjs")]).status === 0) break;
    const named = referencesIn(readFileSync(join(site, GAME, "index.html"), "utf8"));
    expect(named.filter((path) => !existsSync(join(site, GAME, path)))).toEqual([]);
    expect(install(site, second).status).toBe(0);
    expect(isomines(["verify", site]).status).toBe(0);
    expect(assetsIn(site)).toEqual(expect.arrayContaining(assetsIn(before)));
  }
  expect(kills).toBeGreaterThanOrEqual(6);
});

test("a site that lost its receipt can still be upgraded", async ({ folder }) => {
  const site = write(join(folder, "site"), { "about.txt": "" });
  install(site);
  rmSync(join(site, ".isomines.json"));
  expect(install(site, await otherBuild(folder, "second")).status).toBe(0);
  expect(assetsIn(site)).toHaveLength(6);
});

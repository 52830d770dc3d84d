// The steps behind `./build.sh`, and its `serve`, `package` and `test`.

import { join } from "node:path";
import { Command } from "commander";
import { DEFAULT_GAME, GAMES, gamesNamed } from "../games/index.ts";
import type { Tree } from "../installer/files.ts";
import { DEFAULT_PORT, serve } from "../installer/serve.ts";
import { checkSlug, type Target } from "../installer/targets.ts";
import { siteUrl } from "../posts/baker.ts";
import type { GameInfo } from "../shell/game-info.ts";
import { buildBlog } from "./blog.ts";
import { check } from "./check.ts";
import { replaceFolder } from "./folders.ts";
import { buildGame } from "./game.ts";
import { writePackage, writeTypes } from "./package.ts";
import { DIST, LIB, WORK } from "./paths.ts";
import { buildWasms } from "./wasm.ts";

interface Flags {
  game?: string[];
  slug?: string;
  port?: string;
  site?: string;
}

async function buildPackage(games: GameInfo[]): Promise<void> {
  const trees: Record<string, Tree> = {};
  for (const wasm of await buildWasms(games)) trees[wasm.info.id] = await buildGame(wasm);
  await replaceFolder(LIB, async (draft) => {
    await writePackage(draft, trees);
    writeTypes(draft);
  });
}

/** `--slug` renames the one game that is built, or among several, the minesweeper. */
function targetsOf({ game = ["all"], slug }: Flags): Target[] {
  const games = gamesNamed(game, GAMES);
  const renamed = games.length === 1 ? games[0] : DEFAULT_GAME;
  return games.map((info) => ({
    info,
    slug: info === renamed && slug !== undefined ? checkSlug(slug) : info.slug,
  }));
}

async function buildSite(flags: Flags): Promise<void> {
  const targets = targetsOf(flags);
  const url = flags.site === undefined ? undefined : siteUrl(flags.site);
  await buildPackage(targets.map(({ info }) => info));
  await replaceFolder(DIST, (draft) => buildBlog(draft, targets, url));
  console.log("Built dist/");
}

const program = new Command("build.sh");

function command(name: string): Command {
  const collect = (id: string, earlier: string[] = []): string[] => [...earlier, id];
  return program
    .command(name)
    .option("--game <id>", "only this game", collect)
    .option("--slug <slug>", "the game's name in URLs");
}

command("build").option("--site <url>", "where the demo blog will be published").action(buildSite);

command("package").action((flags: Flags) => buildPackage(targetsOf(flags).map(({ info }) => info)));

command("serve")
  .option("--port <number>", "0 for any free port")
  .action(async (flags: Flags) => {
    await buildSite(flags);
    console.log(
      `The demo blog is at ${await serve(DIST, flags.port ?? DEFAULT_PORT, join(WORK, "relay"))}`,
    );
  });

command("test")
  .argument("[filters...]", "for Playwright")
  .allowUnknownOption()
  .action(async (filters: string[], { game }: Flags) => {
    await buildSite({ game });
    check(game && gamesNamed(game), filters);
  });

await program.parseAsync().catch((error: Error) => program.error(`build.sh: ${error.message}`));

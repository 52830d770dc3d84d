// `lib/`: the built games, with the command that installs them.

import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Tree } from "../installer/files.ts";
import { bundle, FOR_NODE } from "./bundle.ts";
import { writeTree } from "./folders.ts";
import { ROOT } from "./paths.ts";

/** commander and others are CommonJS, and ask for Node's own modules with `require`. */
const REQUIRE =
  'import { createRequire as requireFor } from "node:module"; const require = requireFor(import.meta.url);';

/** Of the bundled packages whose terms NOTICES.md does not have. */
const LICENCES = { rxjs: "LICENSE.txt", "lru-cache": "LICENSE.md" };

/** The plugin is copied into sites, so it carries the terms of what it bundles. */
function pluginNotice(): Buffer {
  const notices = ["LICENSE", "NOTICES.md"].map((name) => readFileSync(join(ROOT, name), "utf8"));
  return Buffer.from(notices.join("\n").replace(/^/gm, "// "));
}

/** `games` has each game's files, by its id. */
export async function writePackage(
  folder: string,
  games: Record<string, Tree>,
  web = join(ROOT, "web"),
): Promise<void> {
  for (const [id, tree] of Object.entries(games)) writeTree(join(folder, "games", id), tree);
  cpSync(join(web, "installer/templates"), join(folder, "templates"), { recursive: true });
  cpSync(join(web, "shell/play/play.html"), join(folder, "templates/play.html"));
  for (const [name, file] of Object.entries(LICENCES)) {
    cpSync(join(ROOT, "node_modules", name, file), join(folder, "licences", `${name}.txt`));
  }
  const slash = await bundle(join(web, "shell/play/slash.ts"), { format: "iife" });
  writeFileSync(join(folder, "templates/slash.js"), slash);
  // For an author's own game, whose play page has its title.
  const play = await bundle(join(web, "shell/play/play.ts"), {
    format: "iife",
    define: { GAME_TITLE: "document.title" },
  });
  writeFileSync(join(folder, "templates/isomines-play.js"), play);
  writeFileSync(
    join(folder, "templates/isomines-play.css"),
    await bundle(join(web, "shell/play/play.css")),
  );
  const plugin = await bundle(join(web, "posts/plugins/main.ts"), FOR_NODE);
  writeFileSync(join(folder, "templates/boards.cjs"), Buffer.concat([plugin, pluginNotice()]));
  const command = await bundle(join(web, "installer/cli.ts"), {
    platform: "node",
    target: "node20",
    minify: false,
    banner: { js: REQUIRE },
  });
  writeFileSync(join(folder, "cli.js"), command);
  chmodSync(join(folder, "cli.js"), 0o755);
}

export function writeTypes(folder: string): void {
  const flags = ["--project", "web/games/tsconfig.types.json", "--outDir", join(folder, "types")];
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...flags], {
    cwd: ROOT,
    stdio: "inherit",
  });
}

// `lib/`: the built game with the command that installs it.

import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Tree } from "../installer/files.ts";
import { bundle } from "./bundle.ts";
import { writeTree } from "./folders.ts";
import { ROOT } from "./paths.ts";

/** commander is CommonJS, and asks for Node's own modules with `require`. */
const REQUIRE =
  'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);';

export async function writePackage(folder: string, game: Tree): Promise<void> {
  writeTree(join(folder, "game"), game);
  cpSync(join(ROOT, "web/shell/play/play.html"), join(folder, "play.html"));
  cpSync(join(ROOT, "web/installer/templates"), join(folder, "templates"), { recursive: true });
  const options = {
    platform: "node",
    target: "node20",
    minify: false,
    banner: { js: REQUIRE },
  } as const;
  writeFileSync(join(folder, "cli.js"), await bundle(join(ROOT, "web/installer/cli.ts"), options));
  chmodSync(join(folder, "cli.js"), 0o755);
}

export function writeTypes(folder: string): void {
  const flags = ["--project", "web/embed", "--outDir", join(folder, "types")];
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...flags], {
    cwd: ROOT,
    stdio: "inherit",
  });
}

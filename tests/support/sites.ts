// Real sites: the packed package, and the generators that build with what it installs.

import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../web/build/paths.ts";

export const bin = (name) => join(ROOT, "node_modules/.bin", name);

/** Returns the tarball's path. It packs a copy, since other tests are reading lib/. */
export function pack(folder) {
  const source = join(folder, "source");
  for (const name of ["lib", "package.json", "NOTICES.md"]) {
    cpSync(join(ROOT, name), join(source, name), { recursive: true });
  }
  execFileSync("npm", ["pkg", "delete", "scripts.prepare"], { cwd: source });
  const name = execFileSync("npm", ["pack", "--silent", "./source"], {
    cwd: folder,
    encoding: "utf8",
  });
  return join(folder, name.trim());
}

/** Returns the `lib/` of the tarball, with none of the project's packages above it. */
export function unpack(folder) {
  mkdirSync(folder, { recursive: true });
  execFileSync("tar", ["-xzf", pack(folder)], { cwd: folder });
  return join(folder, "package/lib");
}

export function build(cwd, program, ...args) {
  const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: "1", LANG: "C.UTF-8", NO_COLOR: "1" };
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, encoding: "utf8" });
  return { status, output: stdout + stderr };
}

const FENCE = "```";
export const fence = (language, ...lines) => [FENCE + language, ...lines.flat(), FENCE].join("\n");

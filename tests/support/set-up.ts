// Installs those of the named programs that are missing, or says how to.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { find, PROGRAMS, settingFor } from "./programs.ts";

const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
const succeeds = (program, ...args) =>
  spawnSync(program, args, { stdio: "inherit", env }).status === 0;

function install(program) {
  const viaApt =
    process.getuid?.() === 0 &&
    succeeds("apt-get", "update", "-qq") &&
    succeeds("apt-get", "install", "-y", "-qq", ...PROGRAMS[program].debian);
  return viaApt || (program === "chromium" && succeeds("playwright", "install", "chromium"));
}

for (const program of process.argv.slice(2)) {
  const found = find(program);
  if (found ? existsSync(found) : install(program)) continue;
  const packages = PROGRAMS[program].debian.join(" ");
  console.error(
    `${found ?? program} is missing. Install it (on Debian: ${packages}), or set ${settingFor(program)} to its path.`,
  );
  process.exit(1);
}

// Installs those of the named programs that are missing, or says how to.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { find, PROGRAMS, RUST_NOSTR, settingFor } from "./programs.ts";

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

const wanted = process.argv.slice(2);
const programs = wanted.flatMap((name) => (name === "rust-nostr" ? ["python", "pip"] : name));

for (const program of programs) {
  const found = find(program);
  if (found ? existsSync(found) : install(program)) continue;
  const packages = PROGRAMS[program].debian.join(" ");
  console.error(
    `${found ?? program} is missing. Install it (on Debian: ${packages}), or set ${settingFor(program)} to its path.`,
  );
  process.exit(1);
}

if (wanted.includes("rust-nostr") && !existsSync(RUST_NOSTR.folder)) {
  const flags = ["--quiet", "--disable-pip-version-check", "--only-binary=:all:"];
  const args = [
    "-m",
    "pip",
    "install",
    ...flags,
    "--target",
    RUST_NOSTR.folder,
    RUST_NOSTR.package,
  ];
  if (!succeeds(find("python"), ...args)) process.exit(1);
}

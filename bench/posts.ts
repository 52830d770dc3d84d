// `isomines check` and `bake` on many posts, beside Eleventy building the same posts with no boards.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeTree } from "../web/build/folders.ts";
import { LIB, ROOT } from "../web/build/paths.ts";
import { textAt } from "../web/installer/files.ts";
import { heading, row } from "./table.ts";

const SIZES = [1000, 4000];

/** Three of the demo's posts in turn: 4, 1 and 5 boards. */
function postsFor(count: number): Map<string, Buffer> {
  const paths = [
    "mines/posts/2-patterns.md",
    "mines/posts/3-replay.md",
    "chess/posts/opera-game.md",
  ];
  const texts = paths.map((path) =>
    textAt(join(ROOT, "web/blog", path)).replace(/^permalink.*\n/m, ""),
  );
  const postAt = (index: number): Buffer => Buffer.from(texts[index % texts.length] ?? "");
  return new Map(Array.from({ length: count }, (_, index) => [`${index}.md`, postAt(index)]));
}

function secondsOf(cwd: string, script: string, ...args: string[]): number {
  const start = performance.now();
  execFileSync(process.execPath, [script, ...args], { cwd, stdio: "ignore" });
  return (performance.now() - start) / 1000;
}

function measure(count: number): Record<"check" | "bake" | "build", number> {
  const folder = mkdtempSync(join(tmpdir(), "isomines-bench-"));
  writeTree(folder, postsFor(count));
  const command = join(LIB, "cli.js");
  const check = secondsOf(folder, command, "check", ".");
  const build = secondsOf(folder, join(ROOT, "node_modules/@11ty/eleventy/cmd.cjs"), "--quiet");
  const bake = secondsOf(folder, command, "bake", "_site", "--site", "https://example.org/");
  rmSync(folder, { recursive: true });
  return { check, bake, build };
}

export async function posts(): Promise<void> {
  const [few, many] = SIZES.map(measure);
  if (!few || !many) return;
  heading("1,000 posts, with 3,334 boards", "Isomines", "Eleventy");
  row("check", few.check, few.build, "s", "a few seconds");
  row("bake", few.bake, few.build, "s");
  heading("Growth", "4,000 posts", "1,000 posts");
  row("check", many.check, few.check, "s", "at most 4×");
  row("bake", many.bake, few.bake, "s", "at most 4×");
}

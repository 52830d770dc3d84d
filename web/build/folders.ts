// Output folders that change whole or not at all.

import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Tree } from "../installer/files.ts";
import { WORK } from "./paths.ts";

export function emptyFolder(folder: string): string {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  return folder;
}

export function writeTree(folder: string, tree: Tree): void {
  for (const [path, content] of tree) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** Has `fill` make the folder elsewhere, and swaps it in only if that succeeds. */
export async function replaceFolder(
  folder: string,
  fill: (draft: string) => Promise<void>,
): Promise<void> {
  const retired = join(WORK, `${basename(folder)}-retired`);
  // A build that was killed between the two renames below left the last good one here.
  if (!existsSync(folder) && existsSync(retired)) renameSync(retired, folder);
  const draft = emptyFolder(join(WORK, `${basename(folder)}-draft`));
  await fill(draft);
  rmSync(retired, { recursive: true, force: true });
  if (existsSync(folder)) renameSync(folder, retired);
  renameSync(draft, folder);
  rmSync(retired, { recursive: true, force: true });
}

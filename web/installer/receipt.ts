// The record of what the installer wrote. It may change a file only while this claims it.

import {
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { hashAt, readVersioned } from "./files.ts";

export const RECEIPT = ".isomines.json";

export interface Receipt {
  /** By path in the site: what we wrote there. During an upgrade, both the old and the new. */
  files: Record<string, string[]>;
  /** By game folder: the hashed files of the build before the current one. */
  previous: Record<string, string[]>;
}

export function isInside(path: string): boolean {
  return !isAbsolute(path) && !path.split(/[\\/]/).includes("..");
}

export function readReceipt(site: string): Receipt {
  const path = join(site, RECEIPT);
  if (!existsSync(path)) return { files: {}, previous: {} };
  const { files, previous = {} } = readVersioned<Receipt>(path);
  const bad = Object.keys(files).find((file) => !isInside(file) || !Array.isArray(files[file]));
  if (bad) throw new Error(`${path} is damaged at ${bad}`);
  return { files, previous };
}

/** Notes that a file with this content is ours. */
export function claim(receipt: Receipt, path: string, hash: string): void {
  receipt.files[path] = [...new Set([...(receipt.files[path] ?? []), hash])];
}

export type Ownership = "absent" | "ours" | "theirs";

export function ownershipOf(site: string, receipt: Receipt, path: string): Ownership {
  const hash = hashAt(join(site, path));
  if (hash === undefined) return "absent";
  return receipt.files[path]?.includes(hash) ? "ours" : "theirs";
}

/** A rename is atomic, so a reader meets the old file or the new one, never a part. */
export function writeWhole(site: string, path: string, content: Buffer): void {
  const draft = join(site, ".isomines.tmp");
  mkdirSync(dirname(join(site, path)), { recursive: true });
  writeFileSync(draft, content);
  renameSync(draft, join(site, path));
}

/** Also removes the folders that this leaves empty. */
export function remove(site: string, path: string): void {
  rmSync(join(site, path), { force: true });
  for (let folder = dirname(path); folder !== "."; folder = dirname(folder)) {
    if (readdirSync(join(site, folder)).length > 0) return;
    rmdirSync(join(site, folder));
  }
}

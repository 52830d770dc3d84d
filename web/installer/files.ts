// Files by their content.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, relative, sep } from "node:path";

/** Paths with forward slashes, and what is in them. */
export type Tree = Map<string, Buffer>;

export function hashOf(content: Buffer): string {
  return createHash("sha256").update(content).digest("hex");
}

/** Undefined when there is no such file. */
export function hashAt(path: string): string | undefined {
  return existsSync(path) ? hashOf(readFileSync(path)) : undefined;
}

export function textAt(path: string): string {
  return existsSync(path) ? readFileSync(path, "utf8") : "";
}

/** Every file under a folder, sorted. Dependencies, and hidden or linked folders, are passed over. */
export function listFiles(root: string, folder = root): string[] {
  const entries = readdirSync(folder, { withFileTypes: true });
  const paths = entries.flatMap((entry) => {
    const path = join(folder, entry.name);
    // A link to a folder may lead in a circle, and a broken link has nothing to read.
    if (entry.isSymbolicLink() && !statSync(path, { throwIfNoEntry: false })?.isFile()) return [];
    if (!entry.isDirectory()) return relative(root, path).replaceAll(sep, "/");
    return /^(\.|node_modules$)/.test(entry.name) ? [] : listFiles(root, path);
  });
  return paths.sort();
}

/** One of our own JSON files, which all carry a version. */
export function readVersioned<Value extends { files: object }>(path: string): Value {
  let value: Value & { version?: unknown };
  try {
    value = JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    throw new Error(`${path} cannot be read: ${(error as Error).message}`);
  }
  if (Number(value?.version) > 1) throw new Error(`${path} was written by a newer isomines`);
  if (value?.version !== 1 || !(value.files instanceof Object))
    throw new Error(`${path} is damaged`);
  return value;
}

export function toJson(value: object): Buffer {
  return Buffer.from(`${JSON.stringify({ version: 1, ...value }, undefined, 2)}\n`);
}

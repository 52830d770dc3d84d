// `isomines check`: every embed under a folder, opened as a reader's browser would open it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "../installer/files.ts";
import type { Embed } from "./embed.ts";
import { type Finding, findingsOf, inspect } from "./faults.ts";
import type { Games } from "./games.ts";
import { embedsInSource, isSource } from "./source.ts";

export interface Checked {
  findings: Finding[];
  embeds: number;
  /** Those with a value that only the site's build can work out. Only their names were checked. */
  computed: number;
}

/** It takes off a byte order mark, and reads the UTF-16 that Windows shells write. */
function textOf(file: string): string {
  const bytes = readFileSync(file);
  return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8").decode(
    bytes,
  );
}

/** `skipped` are folders in `folder`, such as its output, which would give each fault twice. */
export function sourcesIn(folder: string, skipped: string[] = []): string[] {
  const isSkipped = (path: string): boolean =>
    /(^|\/)game-assets\//.test(path) || skipped.some((name) => path.startsWith(`${name}/`));
  const paths = listFiles(folder).filter((path) => isSource(path) && !isSkipped(path));
  return paths.map((path) => join(folder, path));
}

export function checkFiles(
  files: string[],
  games: Games,
  isWanted = (_: Embed): boolean => true,
): Checked {
  const checked: Checked = { findings: [], embeds: 0, computed: 0 };
  for (const file of files) {
    for (const embed of embedsInSource(file, textOf(file), games.installed).filter(isWanted)) {
      const faults = embed.isComputed ? [] : inspect(embed, games).faults;
      checked.findings.push(...findingsOf(file, embed, faults));
      checked.embeds += 1;
      if (embed.isComputed) checked.computed += 1;
    }
  }
  return checked;
}

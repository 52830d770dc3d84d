// `isomines check` and `isomines bake`, as an author meets them.

import { existsSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { outputFoldersOf } from "../installer/site.ts";
import { packagedGames } from "../installer/targets.ts";
import { count } from "../shell/words/format.ts";
import { bakeFolder } from "./bake.ts";
import { createBaker, siteUrl } from "./baker.ts";
import { checkFiles, sourcesIn } from "./check.ts";
import { findingText } from "./faults.ts";
import { type Games, gameFoldersUnder, installedIn, loadInspectors } from "./games.ts";

/** `from` is the built package, whose inspectors serve a site of any release. */
async function gamesFor(from: string, folder?: string): Promise<Games> {
  const packaged = packagedGames(from).map(({ id }) => join(from, "games", id));
  const installed = installedIn(folder === undefined ? [] : gameFoldersUnder(folder));
  return { installed, inspectors: await loadInspectors(packaged) };
}

/** `path` is a folder, or one post. It throws if anything has a fault. */
export async function check(from: string, path: string): Promise<void> {
  if (!existsSync(path)) throw new Error(`${path} is not a folder or a file`);
  const isFolder = statSync(path).isDirectory();
  const files = isFolder ? sourcesIn(path, outputFoldersOf(path)) : [path];
  const games = await gamesFor(from, isFolder ? path : undefined);
  const { findings, embeds, computed } = checkFiles(files, games);
  for (const finding of findings) console.log(findingText(finding));
  if (computed > 0) {
    console.log(
      `${count(computed, "embed")} could not be opened, since the build works out a value. Check the built site too.`,
    );
  }
  const extent = `${count(embeds, "embed")} in ${count(files.length, "file")}`;
  if (findings.length > 0)
    throw new Error(`found ${count(findings.length, "fault")}, among ${extent}`);
  console.log(`Checked ${extent}, and found no fault.`);
}

export async function bake(from: string, output: string, typedSite?: string): Promise<void> {
  const site = typedSite === undefined ? undefined : siteUrl(typedSite);
  const [ownOutput] = outputFoldersOf(output);
  if (ownOutput !== undefined) {
    throw new Error(
      `${output} is a site's source. Build it, and bake its output, such as ${join(output, ownOutput)}`,
    );
  }
  // Paths in pages and feeds are worked out from the site's root.
  const [nested] = existsSync(join(output, "game-assets")) ? [] : gameFoldersUnder(output);
  if (nested !== undefined) {
    const root = join(output, relative(output, join(nested, "../..")));
    throw new Error(`${output} is not a site's root. Bake the folder with game-assets, ${root}`);
  }
  const baker = createBaker(await gamesFor(from, output), site);
  const changed = bakeFolder(baker, output);
  for (const text of new Set(baker.findings.map(findingText))) console.warn(`warning: ${text}`);
  if (site === undefined) {
    console.warn(
      "warning: without --site, links are relative, and feed readers may not follow them or show the pictures.",
    );
  }
  console.log(
    `Baked ${count(baker.boards, "board")}, and changed ${count(changed.length, "file")}.`,
  );
}

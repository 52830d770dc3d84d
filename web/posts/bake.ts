// `isomines bake`: a picture of each board into the pages and feeds of a built site.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "../installer/files.ts";
import { writeWhole } from "../installer/receipt.ts";
import type { Baker, Published } from "./baker.ts";
import { bakeFeed, isFeed } from "./feeds.ts";
import { isPage } from "./html.ts";
import { bakePage } from "./pages.ts";

const MAY_BE_FEED = /\.(xml|rss|atom|json)$|(^|\/)(feed|rss|atom)$/i;

export function writePictures({ pictures }: Baker, output: string): void {
  for (const [path, content] of pictures) {
    // It is named by its content.
    if (!existsSync(join(output, path))) writeWhole(output, path, content);
  }
}

/** Returns the paths of the files that it changed. `paths` limits it to those. */
export function bakeFolder(baker: Baker, output: string, paths = listFiles(output)): string[] {
  const changed: string[] = [];

  function bake(path: string, change: (published: Published) => string): void {
    const file = join(output, path);
    const bytes = readFileSync(file);
    const text = String(bytes);
    const baked = change({ path, file, text });
    if (baked === text) return;
    if (!bytes.equals(Buffer.from(text))) {
      baker.findings.push({
        file,
        line: 1,
        message: "This is not UTF-8, so it is left as it is.",
        isFenced: false,
      });
      return;
    }
    // A feed must never name a picture that is not there.
    writePictures(baker, output);
    baker.pictures.clear();
    writeWhole(output, path, Buffer.from(baked));
    changed.push(path);
  }

  const own = paths.filter((path) => !path.startsWith("game-assets/"));
  // Pages first, since they tell which of a feed's code blocks are boards.
  for (const path of own.filter(isPage)) bake(path, (page) => bakePage(baker, page));
  for (const path of own.filter((path) => MAY_BE_FEED.test(path))) {
    bake(path, (feed) => (isFeed(feed) ? bakeFeed(baker, feed) : feed.text));
  }
  writePictures(baker, output);
  return changed;
}

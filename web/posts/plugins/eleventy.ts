// Fenced boards, pictures and checks in Eleventy's own build. The site's `isomines.cjs` calls this.

import { existsSync } from "node:fs";
import { join } from "node:path";
import type MarkdownIt from "markdown-it";
import { listFiles } from "../../installer/files.ts";
import { bakeFolder, writePictures } from "../bake.ts";
import { type Baker, createBaker, rootFrom, siteUrl } from "../baker.ts";
import { bakeFeed, isFeed, siteOfFeed } from "../feeds.ts";
import { gameFoldersUnder, installedIn, loadInspectors } from "../games.ts";
import { isPage } from "../html.ts";
import { bakePage } from "../pages.ts";
import { htmlForBlock } from "./hook.ts";
import { judge } from "./verdict.ts";

interface Page {
  url: string | false;
  outputPath: string | false;
}

interface Build {
  /** Only Eleventy 3 has this one, which heeds `--output`. */
  directories?: { output: string };
  dir: { output: string };
  outputMode: string;
  results: { inputPath: string }[];
}

/** The part of Eleventy's config that is used here. */
interface Config {
  /** From Eleventy 2 on. */
  amendLibrary?(name: "md", amend: (library: Partial<MarkdownIt>) => void): void;
  addTransform(name: string, transform: (this: { page: Page }, text: string) => string): void;
  on(event: string, listener: (build: Build) => unknown): void;
}

export interface Settings {
  /** The site's URL, with any path prefix. `null` asks for relative links, with no warning. */
  site?: string | null;
}

const NO_SITE =
  'Links to play are relative, which feed readers may not follow. Give the plugin your address: addPlugin(isomines, { site: "https://example.org/" })';

function pathOf({ url }: Page): string {
  return String(url)
    .slice(1)
    .replace(/(^|\/)$/, "$1index.html");
}

export function eleventy(config: Config, { site: typed }: Settings = {}): void {
  const warn = (text: string): void => console.warn(`[isomines] ${text}`);
  if (!config.amendLibrary) {
    warn("Fenced boards and pictures need Eleventy 2 or later. The shortcode works as it is.");
    return;
  }
  const site = typed ? siteUrl(typed) : undefined;
  const folders = gameFoldersUnder("game-assets");
  const installed = installedIn(folders);
  const loading = loadInspectors(folders);
  let baker: Baker;

  // A site may have put another Markdown library in markdown-it's place. Its blocks are then found
  // in the published page.
  config.amendLibrary("md", ({ renderer }) => {
    const usual = renderer?.rules?.fence;
    if (!renderer || !usual) return;
    renderer.rules.fence = (tokens, index, options, env, self) => {
      const { info = "", content = "" } = tokens[index] ?? {};
      const html = htmlForBlock(
        info,
        content,
        installed,
        rootFrom(pathOf(env?.page ?? { url: "/" })),
      );
      return html === undefined ? usual(tokens, index, options, env, self) : `${html}\n`;
    };
  });

  config.on("eleventy.before", async () => {
    baker = createBaker({ installed, inspectors: await loading }, site);
  });

  config.addTransform("isomines", function (text) {
    if (!this.page.url || typeof text !== "string") return text;
    const published = { path: pathOf(this.page), file: String(this.page.outputPath), text };
    if (isPage(published.file)) return bakePage(baker, published);
    if (!isFeed(published)) return text;
    return bakeFeed({ ...baker, site: site ?? siteOfFeed(published) }, published);
  });

  config.on("eleventy.after", ({ directories, dir, outputMode, results }) => {
    const { output } = directories ?? dir;
    if (outputMode === "fs") {
      writePictures(baker, output);
      // They are copied as they are, so the transform has not seen them.
      const play = join(output, "play");
      const playPages = existsSync(play) ? listFiles(play).map((path) => `play/${path}`) : [];
      bakeFolder(createBaker(baker.games, site), output, playPages);
    }
    if (typed === undefined && baker.boards > 0) warn(NO_SITE);
    const inputs = [...new Set(results.map(({ inputPath }) => inputPath))];
    judge(baker, () => inputs.filter(existsSync), warn);
  });
}

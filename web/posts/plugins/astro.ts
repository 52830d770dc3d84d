// Fenced boards, pictures and checks in Astro's own build. The site's `isomines.mjs` calls this.

import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import type { AstroConfig, AstroIntegration, AstroIntegrationLogger } from "astro";
import { readFence } from "../../embed/fence.ts";
import { bakeFolder } from "../bake.ts";
import { createBaker, siteUrl } from "../baker.ts";
import { checkFiles, sourcesIn } from "../check.ts";
import { type Embed, gameWithFence, readHeading } from "../embed.ts";
import { findingText, missingGameText } from "../faults.ts";
import { type Games, gameFoldersUnder, installedIn, loadInspectors } from "../games.ts";
import { addBlockHook } from "./astro-markdown.ts";
import { htmlForBlock } from "./hook.ts";
import { judge } from "./verdict.ts";

const NO_SITE =
  "Links to play are relative, which feed readers may not follow. Set `site` in your Astro config.";

function baseOf({ base }: AstroConfig): string {
  return base.replace(/^\/?/, "/").replace(/\/?$/, "/");
}

export function astro(): AstroIntegration {
  let config: AstroConfig;
  let games: Games;

  /** The dev server has no build to fail, so the author hears of a fault on saving the post. */
  function warnOfFaults(file: string, text: string, logger: AstroIntegrationLogger): void {
    const { options } = readFence(text);
    const isThisBlock = (embed: Embed): boolean => isDeepStrictEqual(embed.options, options);
    const { findings } = checkFiles([relative(".", file)], games, isThisBlock);
    for (const found of findings) logger.warn(findingText(found));
  }

  return {
    name: "isomines",
    hooks: {
      async "astro:config:setup"(setUp) {
        const { command, logger } = setUp;
        config = setUp.config;
        const folders = gameFoldersUnder(join(fileURLToPath(config.publicDir), "game-assets"));
        games = { installed: installedIn(folders), inspectors: await loadInspectors(folders) };
        addBlockHook(setUp, {
          cacheKey: String([...games.installed]),
          htmlFor(heading, text, file) {
            const info = gameWithFence(readHeading(heading).language);
            if (!info) return undefined;
            const html = htmlForBlock(heading, text, games.installed, baseOf(config));
            if (!html) logger.warn(missingGameText(info));
            else if (command === "dev" && file && existsSync(file))
              warnOfFaults(file, text, logger);
            return html;
          },
        });
      },

      "astro:config:done"({ config: final }) {
        config = final;
      },

      // Astro only logs an error that a post of a collection throws, so the verdict waits till here.
      "astro:build:done"({ dir, logger }) {
        const site = config.site && siteUrl(new URL(baseOf(config), config.site).href);
        const baker = createBaker(games, site);
        bakeFolder(baker, fileURLToPath(dir));
        if (!site && baker.boards > 0) logger.warn(NO_SITE);
        const sources = (): string[] => sourcesIn(fileURLToPath(config.srcDir));
        judge(baker, sources, (text) => logger.warn(text));
      },
    },
  };
}

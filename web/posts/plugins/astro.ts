// Fenced boards, pictures and checks in Astro's own build. The site's `isomines.mjs` calls this.

import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroConfig, AstroIntegration, AstroIntegrationLogger } from "astro";
import { bakeFolder } from "../bake.ts";
import { createBaker, siteUrl } from "../baker.ts";
import { checkFiles, sourcesIn } from "../check.ts";
import { gameWithFence } from "../embed.ts";
import { findingText } from "../faults.ts";
import { type Games, gameFoldersUnder, installedIn, loadInspectors } from "../games.ts";
import { htmlForBlock } from "./hook.ts";
import { judge } from "./verdict.ts";

/** The part of remark's tree that is used here. */
interface MarkdownNode {
  type: string;
  lang?: string | null;
  value?: string;
  children?: MarkdownNode[];
}

const NO_SITE =
  "Links to play are relative, which feed readers may not follow. Set `site` in your Astro config.";

function baseOf({ base }: AstroConfig): string {
  return base.replace(/^\/?/, "/").replace(/\/?$/, "/");
}

export function astro(): AstroIntegration {
  let config: AstroConfig;
  let games: Games;

  function replaceBlocks(node: MarkdownNode, logger: AstroIntegrationLogger): void {
    for (const child of node.children ?? []) replaceBlocks(child, logger);
    const info = node.type === "code" ? gameWithFence(node.lang ?? "") : undefined;
    if (!info) return;
    const value = htmlForBlock(info.id, node.value ?? "", games.installed, baseOf(config));
    if (value) Object.assign(node, { type: "html", value });
    else
      logger.warn(
        `A ${info.id} block stays code. To play it, run: isomines install . --game ${info.id}`,
      );
  }

  return {
    name: "isomines",
    hooks: {
      async "astro:config:setup"({ config: given, updateConfig, command, logger }) {
        config = given;
        const folders = gameFoldersUnder(join(fileURLToPath(config.publicDir), "game-assets"));
        games = { installed: installedIn(folders), inspectors: await loadInspectors(folders) };
        const remarkBoards =
          () =>
          (tree: MarkdownNode, { path }: { path?: string }) => {
            replaceBlocks(tree, logger);
            // There is no build to fail, so the author hears of a fault on saving the post.
            const files = command === "dev" && path ? [relative(".", path)] : [];
            for (const found of checkFiles(files, games).findings) logger.warn(findingText(found));
          };
        // Astro keeps rendered posts until its config changes, as these options make it.
        updateConfig({ markdown: { remarkPlugins: [[remarkBoards, [...games.installed]]] } });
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

// What a generator's Markdown hook makes of a code block.

import { readFence } from "../../embed/fence.ts";
import { slugOf } from "../../installer/targets.ts";
import { SLUG } from "../../shell/urls.ts";
import { gameWithFence } from "../embed.ts";
import { fencedHtml } from "../markup.ts";

/** Undefined for a block that is to stay code. `base` leads to the site's root. */
export function htmlForBlock(
  language: string,
  text: string,
  installed: Map<string, string>,
  base: string,
): string | undefined {
  const info = gameWithFence(language);
  const usual = info && slugOf(installed, info);
  if (!info || !usual) return undefined;
  const { options } = readFence(text);
  const slug = SLUG.test(options.slug ?? "") ? (options.slug as string) : usual;
  return fencedHtml({ info, slug, base }, options);
}

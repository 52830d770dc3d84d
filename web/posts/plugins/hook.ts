// What a generator's Markdown hook makes of a code block.

import { fencedAttributes, readFence } from "../../embed/fence.ts";
import { slugOf } from "../../installer/targets.ts";
import { SLUG } from "../../shell/urls.ts";
import { gameWithFence, readHeading } from "../embed.ts";
import { fencedHtml } from "../markup.ts";

/**
 * Undefined for a block that is to stay code. `heading` is what follows its backticks, and `base`
 * leads to the site's root.
 */
export function htmlForBlock(
  heading: string,
  text: string,
  installed: Map<string, string>,
  base: string,
): string | undefined {
  const { language, rest } = readHeading(heading);
  const info = gameWithFence(language);
  const usual = info && slugOf(installed, info);
  if (!info || !usual) return undefined;
  const { options } = readFence(text);
  const slug = SLUG.test(options.slug ?? "") ? (options.slug as string) : usual;
  // The build looks for faults in the published page, so that must show this one.
  const attributes = {
    ...fencedAttributes(info, options),
    "data-heading": rest || undefined,
  };
  return fencedHtml({ info, slug, base }, options, attributes);
}

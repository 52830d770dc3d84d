// Astro's Markdown hook. Up to Astro 6 that is a remark plugin, and from 7 by default Sätteri's.

import { fileURLToPath } from "node:url";
import type { AstroConfig, HookParameters } from "astro";

/** The part of a Markdown tree that is used here. */
interface MarkdownNode {
  type: string;
  lang?: string | null;
  meta?: string | null;
  value?: string;
  children?: MarkdownNode[];
}

interface Processor {
  name: string;
  options: { mdastPlugins?: unknown[]; remarkPlugins?: unknown[] };
}

export interface BlockHook {
  /** Undefined for a block that is to stay code. */
  htmlFor(heading: string, text: string, file?: string): string | undefined;
  /** Astro keeps the posts that it has rendered until its config changes, of which this is a part. */
  cacheKey: string;
}

function headingOf({ lang, meta }: MarkdownNode): string {
  return [lang, meta].join(" ");
}

function remarkPlugin({ htmlFor }: BlockHook) {
  function replaceBlocks(node: MarkdownNode, file: { path?: string }): void {
    for (const child of node.children ?? []) replaceBlocks(child, file);
    const value = node.type === "code" && htmlFor(headingOf(node), node.value ?? "", file.path);
    if (value) Object.assign(node, { type: "html", value });
  }
  return (_cacheKey: string) => replaceBlocks;
}

function satteriPlugin({ htmlFor, cacheKey }: BlockHook): object {
  return {
    name: `isomines ${cacheKey}`,
    code(node: MarkdownNode, { fileURL }: { fileURL?: URL }) {
      const raw = htmlFor(headingOf(node), node.value ?? "", fileURL && fileURLToPath(fileURL));
      // The braces of a chess comment are no expression, even in MDX.
      return raw && { raw, mdxExpressions: false };
    },
  };
}

export function addBlockHook(
  { config, updateConfig, logger }: HookParameters<"astro:config:setup">,
  hook: BlockHook,
): void {
  const { processor } = config.markdown as AstroConfig["markdown"] & { processor?: Processor };
  const remark: [ReturnType<typeof remarkPlugin>, string] = [remarkPlugin(hook), hook.cacheKey];
  if (!processor) updateConfig({ markdown: { remarkPlugins: [remark] } });
  else if (processor.name === "unified") processor.options.remarkPlugins?.unshift(remark);
  else if (processor.name === "satteri")
    processor.options.mdastPlugins?.unshift(satteriPlugin(hook));
  else logger.warn(`There is no hook for ${processor.name}, so fenced boards may stay code.`);
}

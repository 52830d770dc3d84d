// The entry point of a game's `fences.js`. Where a generator has no hook, it publishes a fenced
// board as a code block, and this makes an element of that.

import { html } from "../shell/dom.ts";
import type { GameInfo } from "../shell/game-info.ts";
import { fencedAttributes, readFence } from "./fence.ts";

/** Put in by the build. */
declare const GAME_INFO: GameInfo;

function replaceBlocks(): void {
  const slug = new URL(import.meta.url).pathname.split("/").at(-2);
  const blocks = document.querySelectorAll(
    `:is(div,pre,pre>code)[class~="language-${GAME_INFO.id}" i]`,
  );
  for (const marked of blocks) {
    for (const lineEnd of marked.querySelectorAll("br")) lineEnd.replaceWith("\n");
    // A highlighter may put line numbers into a `pre` of their own, before the text's.
    const text = ([...marked.querySelectorAll("pre")].at(-1) ?? marked).textContent ?? "";
    const { style = "", ...attributes } = fencedAttributes(GAME_INFO, readFence(text).options);
    const element = html(GAME_INFO.tag as "div", { slug, ...attributes });
    // A policy that forbids the attribute allows this.
    element.style.cssText = style;
    (marked.closest("pre") ?? marked).replaceWith(element);
  }
  if (blocks.length > 0) void import(new URL("embed.js", import.meta.url).href);
}

replaceBlocks();
// Turbo, and Astro's router, put in the next page without running this again.
for (const event of ["turbo:load", "astro:page-load"]) addEventListener(event, replaceBlocks, true);

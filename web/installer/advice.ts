// What `install` and `add` tell the author to do next. Each function gives paragraphs.

import { join, posix } from "node:path";
import { type Dialect, snippet } from "../embed/snippet.ts";
import { textAt } from "./files.ts";
import { ASTRO_CONFIGS } from "./sites/astro.ts";
import { ELEVENTY_CONFIGS } from "./sites/eleventy.ts";
import { basePathOf, siteUrlOf } from "./sites/layout.ts";
import type { Target } from "./targets.ts";
import type { Destination } from "./templates.ts";

const SOME_SITE = "https://example.org/";

function indented(text: string): string {
  return text.replace(/^/gm, "  ");
}

function configText(site: string, names: string[]): string {
  return names.map((name) => textAt(join(site, name))).join("\n");
}

function astroSetUp({ site, layout }: Destination): string[] {
  const advice: string[] = [];
  if (!configText(site, ASTRO_CONFIGS).includes("isomines.mjs")) {
    const lines =
      'import isomines from "./isomines.mjs"; // at the top\nintegrations: [isomines()],';
    advice.push(
      "For fenced boards, pictures and checks, add this to your Astro config:",
      indented(lines),
    );
  }
  const tsconfig = textAt(join(site, "tsconfig.json"));
  if (tsconfig === "" || tsconfig.includes("game-assets")) return advice;
  const scripts = posix.join(layout.staticFolder, "game-assets");
  return [
    ...advice,
    `So that astro check passes over the game's scripts, add "${scripts}" to "exclude" in tsconfig.json.`,
  ];
}

function eleventySetUp({ site }: Destination): string[] {
  const config = configText(site, ELEVENTY_CONFIGS);
  if (config.includes("isomines.cjs")) return [];
  const lines = config.includes("module.exports")
    ? 'eleventyConfig.addPlugin(require("./isomines.cjs"));'
    : 'import isomines from "./isomines.cjs"; // at the top\neleventyConfig.addPlugin(isomines);';
  const address = `For absolute links in print and in feeds, give addPlugin your site's address too: { site: "${SOME_SITE}" }`;
  return ["Add this to your Eleventy config:", indented(lines), address];
}

function fenceSetUp({ generator, layout }: Destination, fenced: Target[]): string[] {
  if (generator.name === "jekyll") {
    const line = "{% include isomines-fences.html %}";
    return [
      "On GitHub Pages, fenced boards need this in your layout, before </body>:",
      indented(line),
    ];
  }
  if (generator.name === "hugo") {
    return layout.hookFolder
      ? []
      : ['For fenced boards, mount a folder of yours at "layouts", and install again.'];
  }
  const scripts = fenced.map(
    ({ slug }) =>
      `<script type="module" src="${basePathOf(layout)}game-assets/${slug}/fences.js"></script>`,
  );
  return [
    "For fenced boards in Markdown, put this into your layout:",
    indented(scripts.join("\n")),
  ];
}

/** What is done once for a site, whatever its games. */
export function adviceOnSetUp(destination: Destination, targets: Target[]): string[] {
  const { generator, layout } = destination;
  if (generator.name === "astro") return astroSetUp(destination);
  if (generator.name === "eleventy") return eleventySetUp(destination);
  const fenced = targets.filter(({ info }) => info.hasFence);
  const output = generator.usualOutput ?? "OUTPUT";
  const commands = `npx isomines check .\nnpx isomines bake ${output} --site ${siteUrlOf(layout) ?? SOME_SITE}`;
  return [
    ...(fenced.length > 0 ? fenceSetUp(destination, fenced) : []),
    "After each build, these find faults in boards, and put their pictures into pages and feeds:",
    indented(commands),
  ];
}

function playPageText({ layout }: Destination, slug: string): string {
  const path = `play/${slug}/`;
  const place =
    layout.base === undefined ? `${path} under your base path.` : basePathOf(layout) + path;
  return `The game also has a page of its own, at ${place}`;
}

export function adviceOnUse(destination: Destination, { info, slug }: Target): string[] {
  const { generator, layout } = destination;
  const example = (dialect: Dialect | "markdown"): string =>
    indented(snippet(dialect, info.example, { info, slug, base: basePathOf(layout) }));

  const paragraphs = info.hasFence ? ["Paste this into a Markdown post:", example("markdown")] : [];
  const lead = info.hasFence ? "Or this," : "Paste this";
  if (generator.name === "astro") {
    // From the project's root, so that the line is the same in every file.
    const folder = posix.relative(layout.importRoot ?? ".", layout.componentFolder);
    const line = `import ${info.component} from "${posix.join("/", folder, info.component)}.astro";`;
    paragraphs.push(`${lead} into an .astro or .mdx page:`, indented(line), example("astro"));
    // A component finds the base path by itself. Plain HTML would have to guess.
    if (layout.base === undefined) {
      paragraphs.push(
        "Your config computes its base path. For a plain .md file's HTML, give --base.",
      );
    } else {
      paragraphs.push("Or this, into any HTML or plain .md file:", example("html"));
    }
  } else {
    paragraphs.push(`${lead} into any page:`, example(generator.name));
  }
  return [...paragraphs, playPageText(destination, slug)];
}

export function adviceOnOwnGame(destination: Destination, slug: string): string[] {
  const src = `${basePathOf(destination.layout)}game-assets/${slug}/index.html`;
  const frame = `<iframe title="${slug}" src="${src}" loading="lazy" allow="fullscreen" style="width:100%;aspect-ratio:4/3;border:0"></iframe>`;
  const setUp = destination.generator.name === "eleventy" ? eleventySetUp(destination) : [];
  return [
    ...setUp,
    "To show it in a post, paste this:",
    indented(frame),
    playPageText(destination, slug),
  ];
}

export function adviceOnRelays(relays: string[]): string {
  if (relays.length === 0) return "Rooms are off.";
  const origins = [...new Set(relays.map((relay) => new URL(relay).origin))].join(" ");
  return `Rooms use ${relays.join(" and ")}\nIf your site has a Content-Security-Policy, add this to its connect-src: ${origins}`;
}

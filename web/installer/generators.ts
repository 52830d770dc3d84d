// What differs between site generators: their configs, and the component that each one gets.

import { posix } from "node:path";
import { type Blanks, type Dialect, shortcodeOf } from "../embed/snippet.ts";
import type { GameInfo } from "../shell/game-info.ts";
import { ASTRO_CONFIGS, readAstro } from "./sites/astro.ts";
import { ELEVENTY_CONFIGS, readEleventy } from "./sites/eleventy.ts";
import { HUGO_CONFIGS, readHugo } from "./sites/hugo.ts";
import { JEKYLL_CONFIGS, readJekyll } from "./sites/jekyll.ts";
import type { Layout } from "./sites/layout.ts";

export interface Generator {
  name: Dialect;
  /** Files that configure it. */
  configs: string[];
  /** `staticDir` is the author's own word, and goes before the config's. */
  readLayout?(site: string, staticDir?: string): Layout;
  /** For a site whose config cannot be read. */
  usualFolders?(staticFolder: string): Pick<Layout, "componentFolder" | "hookFolder">;
  component?: Component;
  /** Where it builds the site, unless it is told otherwise. */
  usualOutput?: string;
  /** Whether its build runs `.isomines/boards.cjs`, and so checks and bakes by itself. */
  hasPlugin?: boolean;
}

/** A template, and where it goes in the site. It is left out where the layout has no such folder. */
export interface ComponentFile {
  template: string;
  name: string;
  folder: "root" | "componentFolder" | "hookFolder";
}

export interface Component {
  /** What all games share, an author's own too. */
  shared: ComponentFile[];
  files(info: GameInfo): ComponentFile[];
  /** The template's own expressions for the blanks in `@html@`. */
  blanks: Omit<Blanks, "tag" | "title"> & Partial<Blanks>;
}

/** A name in a JavaScript template literal. */
function interpolated(name: string): string {
  return `\${${name}}`;
}

export const GENERATORS: Generator[] = [
  {
    name: "astro",
    configs: ASTRO_CONFIGS,
    readLayout: readAstro,
    usualFolders: () => ({ componentFolder: "src/components" }),
    usualOutput: "dist",
    hasPlugin: true,
    component: {
      shared: [{ template: "astro-integration.txt", name: "isomines.mjs", folder: "root" }],
      files: ({ component }) => [
        { template: "astro.txt", name: `${component}.astro`, folder: "componentFolder" },
        { template: "astro-types.txt", name: `${component}.d.ts`, folder: "componentFolder" },
      ],
      blanks: {
        script: "{script} is:inline",
        attributes: "style={box} {...attributes}",
        link: "{link}",
      },
    },
  },
  {
    name: "eleventy",
    configs: ELEVENTY_CONFIGS,
    readLayout: readEleventy,
    usualOutput: "_site",
    hasPlugin: true,
    component: {
      // One plugin serves every game, so that the author adds it once.
      shared: [{ template: "eleventy.txt", name: "isomines.cjs", folder: "root" }],
      files: () => [],
      blanks: {
        tag: interpolated("game.tag"),
        title: interpolated("game.title"),
        script: `"${interpolated("script")}"`,
        attributes: interpolated("attributes"),
        link: `"${interpolated("link")}"`,
      },
    },
  },
  {
    name: "hugo",
    configs: HUGO_CONFIGS,
    readLayout: readHugo,
    usualFolders: () => ({
      componentFolder: "layouts/shortcodes",
      hookFolder: "layouts/_default/_markup",
    }),
    usualOutput: "public",
    component: {
      shared: [],
      files(info) {
        const name = `${shortcodeOf(info)}.html`;
        const shortcode: ComponentFile = { template: "hugo.txt", name, folder: "componentFolder" };
        const hookName = `render-codeblock-${info.id}.html`;
        const hook: ComponentFile = {
          template: "hugo-fence.txt",
          name: hookName,
          folder: "hookFolder",
        };
        return info.hasFence ? [shortcode, hook] : [shortcode];
      },
      blanks: {
        script: '"{{ $script }}"',
        attributes: '{{ delimit $attributes " " | string | safeHTMLAttr }}',
        link: '"{{ $link }}"',
      },
    },
  },
  {
    name: "jekyll",
    configs: JEKYLL_CONFIGS,
    readLayout: readJekyll,
    usualFolders: (source) => ({
      componentFolder: posix.join(source, "_includes"),
      hookFolder: posix.join(source, "_plugins"),
    }),
    usualOutput: "_site",
    component: {
      shared: [
        { template: "jekyll-fences.txt", name: "isomines-fences.html", folder: "componentFolder" },
        { template: "jekyll-plugin.txt", name: "isomines.rb", folder: "hookFolder" },
      ],
      files: (info) => [
        { template: "jekyll.txt", name: `${shortcodeOf(info)}.html`, folder: "componentFolder" },
      ],
      blanks: {
        script: '"{{ isomines_script }}"',
        attributes: "{{ isomines_attributes }}",
        link: '"{{ isomines_link }}"',
      },
    },
  },
  { name: "html", configs: [] },
];

export function generatorNamed(name: string): Generator {
  return GENERATORS.find((generator) => generator.name === name) as Generator;
}

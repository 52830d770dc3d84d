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
  usualComponentFolder?(staticFolder: string): string;
  component?: Component;
}

export interface Component {
  /** The name that each of its templates gets in the site. */
  files(info: GameInfo): Record<string, string>;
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
    usualComponentFolder: () => "src/components",
    component: {
      files: ({ component }) => ({
        "astro.txt": `${component}.astro`,
        "astro-types.txt": `${component}.d.ts`,
      }),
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
    component: {
      // One plugin serves every game, so that the author adds it once.
      files: () => ({ "eleventy.txt": "isomines.cjs" }),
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
    usualComponentFolder: () => "layouts/shortcodes",
    component: {
      files: (info) => ({ "hugo.txt": `${shortcodeOf(info)}.html` }),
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
    usualComponentFolder: (source) => posix.join(source, "_includes"),
    component: {
      files: (info) => ({ "jekyll.txt": `${shortcodeOf(info)}.html` }),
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

// What differs between site generators: how to know one, and where things go in it.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Blanks, type Dialect, shortcodeOf } from "../embed/snippet.ts";
import type { GameInfo } from "../shell/game-info.ts";
import { textAt } from "./files.ts";

export interface Generator {
  name: Dialect;
  /** Files that configure it. */
  configs: string[];
  /** The folder that it publishes as it is, and the setting that moves that folder. */
  staticFolder: string;
  staticSetting?: string;
  baseSetting?: string;
  component?: Component;
  advice?(config: string, info: GameInfo): string;
}

/** What `templates/<generator>.txt` becomes. */
export interface Component {
  /** Its place in the site. */
  path(info: GameInfo): string;
  /** The template's own expressions for the blanks in `@html@`. */
  blanks: Omit<Blanks, "tag" | "title"> & Partial<Blanks>;
}

function endings(stem: string, ...all: string[]): string[] {
  return all.map((ending) => `${stem}.${ending}`);
}

/** A name in a JavaScript template literal. */
function interpolated(name: string): string {
  return `\${${name}}`;
}

const HUGO_ENDINGS = ["toml", "yaml", "yml", "json"];

export const GENERATORS: Generator[] = [
  {
    name: "astro",
    configs: endings("astro.config", "mjs", "js", "ts", "mts", "cjs"),
    staticFolder: "public",
    staticSetting: "publicDir",
    baseSetting: "base",
    component: {
      path: ({ component }) => `src/components/${component}.astro`,
      blanks: {
        script: "{script} is:inline",
        attributes: "style={box} {...attributes}",
        link: "{link}",
      },
    },
    advice: (_config, { component }) =>
      `In an .astro or .mdx page, first:\n\n  import ${component} from "../components/${component}.astro";`,
  },
  {
    name: "eleventy",
    configs: [
      ...endings("eleventy.config", "js", "mjs", "cjs"),
      ...endings(".eleventy", "js", "cjs"),
    ],
    staticFolder: ".",
    baseSetting: "pathPrefix",
    component: {
      // One plugin serves every game, so that the author adds it once.
      path: () => "isomines.cjs",
      blanks: {
        tag: interpolated("game.tag"),
        title: interpolated("game.title"),
        script: `"${interpolated("script")}"`,
        attributes: interpolated("attributes"),
        link: `"${interpolated("link")}"`,
      },
    },
    advice: (config) => {
      if (config.includes("isomines.cjs")) return "";
      const lines = config.includes("module.exports")
        ? 'eleventyConfig.addPlugin(require("./isomines.cjs"));'
        : 'import isomines from "./isomines.cjs"; // at the top\n  eleventyConfig.addPlugin(isomines);';
      return `Add this to your Eleventy config:\n\n  ${lines}`;
    },
  },
  {
    name: "hugo",
    configs: ["hugo", "config", "config/_default/hugo", "config/_default/config"].flatMap((stem) =>
      endings(stem, ...HUGO_ENDINGS),
    ),
    staticFolder: "static",
    staticSetting: "staticDir",
    baseSetting: "baseURL",
    component: {
      path: (info) => `layouts/shortcodes/${shortcodeOf(info)}.html`,
      blanks: {
        script: '"{{ $script }}"',
        attributes: '{{ delimit $attributes " " | string | safeHTMLAttr }}',
        link: '"{{ $link }}"',
      },
    },
  },
  {
    name: "jekyll",
    configs: endings("_config", "yml", "yaml", "toml"),
    staticFolder: ".",
    staticSetting: "source",
    baseSetting: "baseurl",
    component: {
      path: (info) => `_includes/${shortcodeOf(info)}.html`,
      blanks: {
        script: '"{{ isomines_script }}"',
        attributes: "{{ isomines_attributes }}",
        link: '"{{ isomines_link }}"',
      },
    },
  },
  { name: "html", configs: [], staticFolder: "." },
];

export function configOf(site: string, generator: Generator): string {
  const config = generator.configs.map((name) => textAt(join(site, name))).join("\n");
  // Jekyll's plugins nest settings of the same names, such as `source`, under their own.
  return generator.name === "jekyll" ? config.replace(/^[ \t].*$/gm, "") : config;
}

/** A setting written as a plain string, in JavaScript, TOML, YAML or JSON. */
export function settingIn(config: string, name?: string): string | undefined {
  if (!name) return undefined;
  const uncommented = config.replace(/^\s*(#|\/\/).*$/gm, "");
  const key = String.raw`(?:^|[{,])\s*"?${name}"?[ \t]*[:=][ \t]*`;
  const listStart = String.raw`(?:\[\s*)?`;
  const quoted = String.raw`["'\x60]([^"'\x60$]*)["'\x60]`;
  const bare = String.raw`([\p{L}\p{N}_./:-]+)[ \t]*(?:#.*)?$`;
  const found = new RegExp(`${key}${listStart}(?:${quoted}|${bare})`, "imu").exec(uncommented);
  return found?.[1] ?? found?.[2];
}

function hasConfig(site: string, generator: Generator): boolean {
  const present = generator.configs.filter((file) => existsSync(join(site, file)));
  // Other tools have a config.toml too.
  if (generator.name === "hugo" && !present.some((file) => file.includes("hugo"))) {
    return /baseURL|languageCode/i.test(configOf(site, generator));
  }
  return present.length > 0;
}

function isDependency(site: string, { name }: Generator): boolean {
  const packages = textAt(join(site, "package.json"));
  return packages.includes(name === "eleventy" ? '"@11ty/eleventy"' : `"${name}":`);
}

export function recognise(site: string): Generator {
  let found = GENERATORS.filter((generator) => hasConfig(site, generator));
  // Eleventy needs no config at all.
  if (found.length === 0) found = GENERATORS.filter((generator) => isDependency(site, generator));
  const [only, other] = found;
  if (only && !other) return only;
  const cause = other
    ? `looks like both ${only?.name} and ${other.name}`
    : "is no Astro, Eleventy, Hugo or Jekyll site";
  throw new Error(
    `${site} ${cause}. Name one with --generator, or use --generator html for any other site.`,
  );
}

export function generatorNamed(name: string): Generator {
  return GENERATORS.find((generator) => generator.name === name) as Generator;
}

// What differs between site generators: how to know one, and where things go in it.

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Dialect } from "../embed/snippet.ts";
import { textAt } from "./files.ts";

export interface Generator {
  name: Dialect;
  /** Files that configure it. */
  configs: string[];
  /** The folder that it publishes as it is, and the setting that moves that folder. */
  staticFolder: string;
  staticSetting?: string;
  baseSetting?: string;
  /** A file in `templates/`, and its place in the site. */
  component?: [template: string, path: string];
  advice?(config: string): string;
}

const endings = (stem: string, ...all: string[]): string[] =>
  all.map((ending) => `${stem}.${ending}`);
const HUGO_ENDINGS = ["toml", "yaml", "yml", "json"];

export const GENERATORS: Generator[] = [
  {
    name: "astro",
    configs: endings("astro.config", "mjs", "js", "ts", "mts", "cjs"),
    staticFolder: "public",
    staticSetting: "publicDir",
    baseSetting: "base",
    component: ["IsoMines.astro.txt", "src/components/IsoMines.astro"],
    advice: () =>
      'In an .astro or .mdx page, first:\n\n  import IsoMines from "../components/IsoMines.astro";',
  },
  {
    name: "eleventy",
    configs: [
      ...endings("eleventy.config", "js", "mjs", "cjs"),
      ...endings(".eleventy", "js", "cjs"),
    ],
    staticFolder: ".",
    baseSetting: "pathPrefix",
    component: ["isomines.cjs", "isomines.cjs"],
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
    component: ["hugo.txt", "layouts/shortcodes/isomines.html"],
  },
  {
    name: "jekyll",
    configs: endings("_config", "yml", "yaml", "toml"),
    staticFolder: ".",
    staticSetting: "source",
    baseSetting: "baseurl",
    component: ["jekyll.txt", "_includes/isomines.html"],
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
  const uncommented = config.replace(/^\s*(#|\/\/).*$/gm, "");
  const value = String.raw`(?:\[\s*)?(?:["'\x60]([^"'\x60$]*)["'\x60]|([\p{L}\p{N}_./:-]+)[ \t]*(?:#.*)?$)`;
  const found =
    name &&
    new RegExp(String.raw`(?:^|[{,])\s*"?${name}"?[ \t]*[:=][ \t]*${value}`, "imu").exec(
      uncommented,
    );
  return found ? (found[1] ?? found[2]) : undefined;
}

export function recognise(site: string): Generator {
  const found = GENERATORS.filter(({ name, configs }) => {
    // Other tools have a config.toml too, and Eleventy needs no config at all.
    if (
      name === "hugo" &&
      !configs.some((file) => file.includes("hugo") && existsSync(join(site, file)))
    ) {
      return /baseURL|languageCode/i.test(configs.map((file) => textAt(join(site, file))).join());
    }
    return configs.some((file) => existsSync(join(site, file)));
  });
  const packages = textAt(join(site, "package.json"));
  const byPackage = GENERATORS.filter(({ name }) =>
    packages.includes(name === "eleventy" ? '"@11ty/eleventy"' : `"${name}":`),
  );
  const [only, other] = found.length > 0 ? found : byPackage;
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

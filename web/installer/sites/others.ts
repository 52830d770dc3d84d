// Generators that get no component. Some have a config named like Jekyll's or Hugo's, and none
// publishes the site's root, so they must not be taken for those, or for plain HTML.

import { join } from "node:path";
import picomatch from "picomatch";
import { textAt } from "../files.ts";
import { asText, asTexts, readTable } from "./data-config.ts";
import { endings, firstPresent, SAMPLE_PATHS } from "./layout.ts";

export interface OtherGenerator {
  name: string;
  /** The folder that it usually publishes as it is, if it has one. */
  staticFolder?: string;
  /** What the author must do before it would publish our files unchanged. */
  obstacle?: string;
}

function scripts(stem: string): string[] {
  return endings(stem, "js", "mjs", "cjs", "ts", "mts");
}

const KNOWN_BY_FILE = [
  { name: "Docusaurus", files: scripts("docusaurus.config"), staticFolder: "static" },
  { name: "Gatsby", files: scripts("gatsby-config"), staticFolder: "static" },
  { name: "Jupyter Book", files: ["_toc.yml"] },
  { name: "MkDocs", files: endings("mkdocs", "yml", "yaml"), staticFolder: "docs" },
  { name: "Next.js", files: scripts("next.config"), staticFolder: "public" },
  { name: "Nuxt", files: scripts("nuxt.config"), staticFolder: "public" },
  { name: "Pelican", files: ["pelicanconf.py"] },
  { name: "Quarto", files: ["_quarto.yml"] },
  { name: "Zola", files: ["zola.toml"], staticFolder: "static" },
];

function hexoIn(site: string): OtherGenerator | undefined {
  const config = join(site, "_config.yml");
  const isHexo =
    /"hexo"\s*:/.test(textAt(join(site, "package.json"))) ||
    /^(source_dir|public_dir|skip_render|new_post_name):/m.test(textAt(config));
  if (!isHexo) return undefined;
  const settings = readTable(config);
  const skipped = asTexts(settings.skip_render).filter((glob) => glob !== "");
  const isSkipped = SAMPLE_PATHS.every((path) => picomatch.isMatch(path, skipped));
  return {
    name: "Hexo",
    staticFolder: asText(settings.source_dir) ?? "source",
    obstacle: isSkipped
      ? undefined
      : 'Hexo would wrap the game in its theme: add "game-assets/**" and "play/**" to skip_render in _config.yml.',
  };
}

export function otherGeneratorIn(site: string): OtherGenerator | undefined {
  if (/^base_url\s*=/m.test(textAt(join(site, "config.toml")).split(/^\[/m)[0] ?? "")) {
    return { name: "Zola", staticFolder: "static" };
  }
  return hexoIn(site) ?? KNOWN_BY_FILE.find(({ files }) => firstPresent(site, files));
}

export function adviceFor({ staticFolder, obstacle }: OtherGenerator): string {
  const flags = staticFolder
    ? `--generator html --static-dir ${staticFolder}`
    : "--generator html, and --static-dir with a folder that it publishes unchanged";
  return obstacle ? `${obstacle} Then use ${flags}` : `Use ${flags}`;
}

// The text that an author pastes into a post, for each generator.

import { type Attribute, BOXES, DEFAULT_SLUG, gameAddress } from "./embedding.ts";

export type Options = Partial<Record<Attribute, string>>;
export type Dialect = "astro" | "eleventy" | "hugo" | "jekyll" | "html";

export interface Place {
  slug: string;
  /** The site's base path, ending in a slash. */
  base: string;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A blank line would end Markdown's HTML block, so the board has none. */
function plainHtml(options: Options, { slug, base }: Place): string {
  const { game, ...rest } = options;
  const attributes = Object.entries(rest).map(([name, value]) => ` ${name}="${escapeHtml(value)}"`);
  const box = BOXES[options.kind as keyof typeof BOXES] ?? BOXES.play;
  const link = `${base}play/${slug}/index.html${gameAddress((name) => options[name])}`;
  const lines = [
    `<div><script type="module" src="${escapeHtml(base)}game-assets/${slug}/embed.js"></script>`,
    `<iso-mines${attributes.join("")} style="${box}">`,
    ...(game ? ['<script type="text/plain">', ...game.split("\n"), "</script>"] : []),
    `<a href="${escapeHtml(link)}">Play Isomines</a>`,
    "</iso-mines></div>",
  ];
  return lines.filter((line) => line.trim()).join("\n");
}

export function snippet(dialect: Dialect, options: Options, place: Place): string {
  const { game, ...rest } = options;
  const named = Object.entries(place.slug === DEFAULT_SLUG ? rest : { slug: place.slug, ...rest });
  const pairs = named.map(([name, value]) => ` ${name}="${value}"`).join("");
  switch (dialect) {
    case "astro":
      return `<IsoMines${pairs}${game ? ` game={\`\n${game}\n\`}` : ""} />`;
    case "eleventy":
      return game
        ? `{% isominesBoard '${pairs.trim()}' %}\n${game}\n{% endisominesBoard %}`
        : `{% isomines '${pairs.trim()}' %}`;
    case "hugo":
      return game
        ? `{{< isomines${pairs} >}}\n${game}\n{{< /isomines >}}`
        : `{{< isomines${pairs} />}}`;
    case "jekyll":
      return game
        ? `{% capture board %}\n${game}\n{% endcapture %}\n{% include isomines.html${pairs} game=board %}`
        : `{% include isomines.html${pairs} %}`;
    case "html":
      return plainHtml(options, place);
  }
}

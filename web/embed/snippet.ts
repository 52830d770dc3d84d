// The text that an author pastes into a post, for each generator, and the HTML that it becomes.

import type { GameInfo } from "../shell/game-info.ts";
import { boxFor, boxStyle, gameAddress } from "./attributes.ts";
import { type Options, writeFence } from "./fence.ts";

export type Dialect = "astro" | "eleventy" | "hugo" | "jekyll" | "html";

/** Where a game is installed. */
export interface Place {
  info: GameInfo;
  slug: string;
  /** The site's base path, ending in a slash. */
  base: string;
}

/** The blanks in an embed's HTML. A generator's template fills them with its own expressions. */
export interface Blanks {
  tag: string;
  title: string;
  /** These two have their quotes. */
  script: string;
  link: string;
  attributes: string;
}

/** `bake` knows a link of ours by these words. */
export function linkText({ title }: { title: string }): string {
  return `Play ${title}`;
}

/** An embed's HTML, as lines: the script, the element, and a link for readers without either. */
export function embedHtml(blanks: Blanks, content: string[] = []): string[] {
  const { tag, title, script, link, attributes } = blanks;
  return [
    `<script type="module" src=${script}></script>`,
    `<${tag} ${attributes}>`,
    ...content,
    `<a href=${link}>${linkText({ title })}</a>`,
    `</${tag}>`,
  ];
}

export function shortcodeOf(info: GameInfo): string {
  return info.component.toLowerCase();
}

function quoted(text: string): string {
  return `"${text.replace(/[&<>"\n]/g, (character) => `&#${character.charCodeAt(0)};`)}"`;
}

function plainHtml(options: Options, { info, slug, base }: Place): string {
  const { game: text, ...others } = options;
  const style = boxStyle(boxFor(info, options.kind, text));
  // A script element has no way to escape these.
  const isUnsafe = /<\/script|<!--/i.test(text ?? "");
  const game = isUnsafe ? undefined : text;
  const attributes = Object.entries({ ...(isUnsafe ? options : others), style }).map(
    ([name, value]) => `${name}=${quoted(value ?? "")}`,
  );
  const address = gameAddress(info, (name) => options[name]);
  const blanks = {
    tag: info.tag,
    title: info.title,
    script: quoted(`${base}game-assets/${slug}/embed.js`),
    link: quoted(`${base}play/${slug}/index.html${address}`),
    attributes: attributes.join(" "),
  };
  const content = game ? ['<script type="text/plain">', ...game.split("\n"), "</script>"] : [];
  // Markdown leaves a div's content alone, up to the first blank line.
  const lines = embedHtml(blanks, content).filter((line) => line.trim() !== "");
  return `<div>${lines.join("\n")}</div>`;
}

/** So that braces in a game's comments stay text. Nunjucks reads this too. */
function forLiquid(game: string): string {
  return game.replace(/\{(?=[{%#])/g, '{{ "{" }}');
}

function forHugo(game: string): string {
  return game.replace(/\{\{(?=[<%])/g, "{ {");
}

function forAstro(game: string): string {
  return game.replace(/[\\`]|\$(?=\{)/g, "\\$&");
}

/** A value in a component's or a shortcode's call, where a caption may have any character. */
function argument(dialect: Dialect | "markdown", value: string): string {
  if (/^[^"'\\{}%&<>]*$/.test(value)) return `"${value}"`;
  if (dialect === "astro") return `{${JSON.stringify(value)}}`;
  // The others have no escape that works in all their versions, so it takes the signs of print.
  const curled = value
    .replace(/(^|[\s(])"/g, "$1“")
    .replaceAll('"', "”")
    .replaceAll("'", "’");
  return `"${curled.replace(/([{%>])(?=[{}%])/g, "$1 ").replaceAll("\\", "＼")}"`;
}

export function snippet(dialect: Dialect | "markdown", options: Options, place: Place): string {
  const { info, slug } = place;
  const { game, ...others } = options;
  const named = slug === info.slug ? others : { slug, ...others };
  const pairs = Object.entries(named)
    .map(([name, value = ""]) => ` ${name}=${argument(dialect, value)}`)
    .join("");
  const code = shortcodeOf(info);
  switch (dialect) {
    case "markdown":
      return writeFence(info.id, options);
    case "astro":
      return game
        ? `<${info.component}${pairs} game={\`\n${forAstro(game)}\n\`} />`
        : `<${info.component}${pairs} />`;
    case "eleventy":
      return game
        ? `{% ${code}Board '${pairs.trim()}' %}\n${forLiquid(game)}\n{% end${code}Board %}`
        : `{% ${code} '${pairs.trim()}' %}`;
    case "hugo":
      return game
        ? `{{< ${code}${pairs} >}}\n${forHugo(game)}\n{{< /${code} >}}`
        : `{{< ${code}${pairs} />}}`;
    case "jekyll":
      return game
        ? `{% capture board %}\n${forLiquid(game)}\n{% endcapture %}\n{% include ${code}.html${pairs} game=board %}`
        : `{% include ${code}.html${pairs} %}`;
    case "html":
      return plainHtml(options, place);
  }
}

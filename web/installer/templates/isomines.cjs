// Written by `isomines install`. An Eleventy plugin that publishes the game, with two shortcodes:
//
//   {% isomines 'level="beginner"' %}
//   {% isominesBoard 'kind="puzzle"' %} rows of the board {% endisominesBoard %}
//
// Their text holds the attributes of <iso-mines>, and `slug`.

const { existsSync, readdirSync } = require("node:fs");

const BOXES = { play: "@play@", puzzle: "@puzzle@", figure: "@figure@" };
const PARAMETERS = "@parameters@".split(" ").map((pair) => pair.split("="));

const escapeHtml = (text) =>
  text.replace(/[^\w ./:;?=%#+-]/gu, (symbol) => `&#${symbol.codePointAt(0)};`);

function embed(pageUrl, text = "", board = "") {
  const pairs = [...text.matchAll(/([\w-]+)(?:=(?:"([^"]*)"|(\S+)))?/g)];
  const given = Object.fromEntries(
    pairs.map(([, name, quoted, bare]) => [name, quoted ?? bare ?? ""]),
  );
  const { slug = "@slug@", ...options } = given;
  if (board.trim()) options.game = board.trim();

  // Relative, so that it is right under any path prefix, with or without HtmlBasePlugin.
  const root = "../".repeat(Math.max(String(pageUrl).split("/").length - 2, 0)) || "./";
  const query = new URLSearchParams(
    PARAMETERS.filter(([name]) => name in options).map(([name, parameter]) => [
      parameter,
      options[name],
    ]),
  );
  const fragment = options.game ? `#game=${encodeURIComponent(options.game)}` : "";
  const link = escapeHtml(`${root}play/${slug}/?${query}${fragment}`);
  const attributes = Object.entries({ style: BOXES[options.kind] ?? BOXES.play, ...options }).map(
    ([name, value]) => ` ${name}="${escapeHtml(value)}"`,
  );
  const script = `<script type="module" src="${root}game-assets/${escapeHtml(slug)}/embed.js"></script>`;
  return `<div>${script}<iso-mines${attributes.join("")}><a href="${link}">Play Isomines</a></iso-mines></div>`;
}

module.exports = function isomines(config) {
  const slugs = readdirSync("game-assets").filter((slug) =>
    existsSync(`game-assets/${slug}/boot.js`),
  );
  for (const folder of slugs.flatMap((slug) => [`game-assets/${slug}`, `play/${slug}`])) {
    config.addPassthroughCopy({ [folder]: folder });
    // Or Eleventy would also run the game's HTML through Liquid.
    config.ignores.add(`${folder}/**`);
  }
  config.addShortcode("isomines", function (text) {
    return embed(this.page.url, text);
  });
  config.addPairedShortcode("isominesBoard", function (board, text) {
    return embed(this.page.url, text, board);
  });
};

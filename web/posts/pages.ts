// Bakes one page. Only its embeds are touched, and every other byte stays.

import {
  type Baker,
  boardOf,
  isAvailable,
  type Published,
  playLinksIn,
  rootFrom,
  scriptBeside,
  textKey,
} from "./baker.ts";
import { type Board, pageContentOf, UNBOXED } from "./board.ts";
import { findingsOf, inspect } from "./faults.ts";
import {
  childrenOf,
  embedsInHtml,
  type Html,
  type HtmlEmbed,
  mayHaveEmbeds,
  openingTagOf,
  parseHtml,
  spanOf,
} from "./html.ts";
import { fencedHtml, openingTag } from "./markup.ts";
import { type Edit, edited } from "./text.ts";

const PLAY_PAGE = /^play\/([a-z0-9-]+)\/index\.html$/;

function elementEdits({ node }: HtmlEmbed, board: Board, html: Html, path: string): Edit[] {
  const [start, contentStart] = openingTagOf(node, html);
  const earlier = childrenOf(node).filter(({ attribs }) => "data-baked" in attribs);
  const edits = [...earlier, ...playLinksIn(node)].map((old): Edit => [...spanOf(old), ""]);
  let tag = html.text.slice(start, contentStart);
  const style = node.attribs.style ?? "display:block";
  if (board.picture?.isStill && !style.includes(UNBOXED)) {
    tag = openingTag(node.name, {
      ...node.attribs,
      style: `${style.replace(/;\s*$/, "")};${UNBOXED}`,
    });
  }
  edits.push([start, contentStart, tag + pageContentOf(board)]);

  // A relative URL was written for the post's own page, and this may be a list at another depth.
  const script = scriptBeside(node);
  const src = script?.attribs.src?.replace(/^(\.\.?\/)+(?=game-assets\/)/, rootFrom(path));
  if (script && src !== script.attribs.src) {
    edits.push([...openingTagOf(script, html), openingTag("script", { ...script.attribs, src })]);
  }
  return edits;
}

function codeEdit({ node, options }: HtmlEmbed, board: Board, path: string): Edit {
  const style = board.picture?.isStill ? `display:block;${UNBOXED}` : undefined;
  // Its script comes from wherever the page is served, such as a local preview.
  const place = { ...board.place, base: rootFrom(path) };
  return [...spanOf(node), fencedHtml(place, options, pageContentOf(board), style)];
}

/** Sites that show a shared link take only an absolute URL for its picture. */
function withAbsolutePreview(text: string, site: string, slug: string): string {
  const preview = new RegExp(`(<meta property="og:image" content=")[^"]*?(?=game-assets/${slug}/)`);
  return text.replace(preview, (_, opening) => opening + site);
}

export function bakePage(baker: Baker, page: Published): string {
  const { path, file, text } = page;
  const playedSlug = PLAY_PAGE.exec(path)?.[1];
  const own = playedSlug && baker.site ? withAbsolutePreview(text, baker.site, playedSlug) : text;
  if (!mayHaveEmbeds(own)) return own;

  const html = parseHtml(own);
  const edits = embedsInHtml(html, baker.games.installed).flatMap((embed): Edit[] => {
    const isForeignCode = embed.form === "code" && !isAvailable(baker, embed);
    if (embed.form === "frame" || embed.slip || isForeignCode) {
      const { faults } = inspect(embed, baker.games);
      const warned = { ...embed, isFenced: false };
      baker.findings.push(...findingsOf(file, warned, isForeignCode ? faults.slice(0, 1) : faults));
      return [];
    }
    if (embed.isFenced) baker.fenced.set(textKey(embed), embed.info);
    const board = boardOf(baker, page, embed, embed.node);
    return embed.form === "code"
      ? [codeEdit(embed, board, path)]
      : elementEdits(embed, board, html, path);
  });
  return edited(own, edits);
}

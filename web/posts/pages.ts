// Bakes one page. Only its embeds are touched, and every other byte stays.

import { DomUtils } from "htmlparser2";
import { fencedAttributes } from "../embed/fence.ts";
import { linkText } from "../embed/snippet.ts";
import {
  type Baker,
  boardOf,
  isAvailable,
  type Published,
  rootFrom,
  scriptBeside,
  textKey,
} from "./baker.ts";
import { type Board, pageContentOf, UNBOXED } from "./board.ts";
import { findingsOf, missingGameText } from "./faults.ts";
import { childrenOf, type Html, openingTagOf, parseHtml, spanOf } from "./html.ts";
import { embedsInHtml, type HtmlEmbed, mayHaveEmbeds } from "./html-embeds.ts";
import { fencedHtml, openingTag } from "./markup.ts";
import { type Edit, edited } from "./text.ts";

const PLAY_PAGE = /^play\/([a-z0-9-]+)\/index\.html$/;

function elementEdits({ node, info }: HtmlEmbed, board: Board, html: Html, path: string): Edit[] {
  const [start, contentStart] = openingTagOf(node, html);
  // Any words of the author's own stay.
  const ours = childrenOf(node).filter(
    (child) =>
      "data-baked" in child.attribs ||
      (child.name === "a" && DomUtils.textContent(child) === linkText(info)),
  );
  const edits = ours.map((old): Edit => [...spanOf(old), ""]);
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

function codeEdit({ node, info, options }: HtmlEmbed, board: Board, path: string): Edit {
  const attributes = fencedAttributes(info, options);
  if (board.picture?.isStill) attributes.style += `;${UNBOXED}`;
  // Its script comes from wherever the page is served, such as a local preview.
  const place = { ...board.place, base: rootFrom(path) };
  return [...spanOf(node), fencedHtml(place, options, attributes, pageContentOf(board))];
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
  const edits: Edit[] = [];
  const baked: HtmlEmbed[] = [];
  for (const embed of embedsInHtml(html, baker.games.installed)) {
    const board = boardOf(baker, path, embed, embed.node);
    if (embed.form === "code" && !isAvailable(baker, embed)) {
      // It may be a block that the site had before there were fenced boards.
      baker.findings.push({
        file,
        line: embed.line,
        message: missingGameText(embed.info),
        isFenced: false,
      });
      continue;
    }
    baker.findings.push(...findingsOf(file, embed, board.faults));
    if (embed.form === "frame" || embed.formFault) continue;
    if (embed.form === "code") edits.push(codeEdit(embed, board, path));
    else edits.push(...elementEdits(embed, board, html, path));
    if (embed.isFenced) baker.fenced.set(textKey(embed), embed.info);
    baked.push(embed);
  }
  baker.boards += baked.length;
  // Without their nodes, which would keep every page in memory.
  baker.embeds.set(
    path,
    baked.map(({ node: _, ...embed }) => embed),
  );
  return edited(own, edits);
}

// Lines of a fenced board that were meant as attributes, but became part of the game's text. The
// readers take such a line for a title and pass over it, so nothing else would notice.

import { attributesOf } from "../embed/fence.ts";
import type { Fault } from "../embed/inspection.ts";
import type { Embed } from "./embed.ts";
import { nearest } from "./nearest.ts";

/** These may belong to the board, wherever they stand. */
const BOARD_FIELDS = ["mines", "start", "rows", "columns"];
const LONG_TEXTS = ["caption", "explanation", "alt", "title"];
/** Other programs' formats, which have many fields of their own. */
const HAS_HEADER = /^\s*(rawvf|# minesweeper-board)/im;
const NAMED = /^\s*([a-z][\w-]{2,})\s*([:=](?!\/\/))?/i;
/** It begins with a word, and not with tiles, a move or a FEN. */
const PROSE = /^\s*(?!isomines record|[fosxhm.]+(\s|$))(\p{L}{2,}|[AaI](?= \p{L}))\p{P}*(\s|$)/iu;
const CHESS_COMMENT = /\{[^}]*\}?/g;

export function strayLines({ info, options, isFenced }: Embed): Fault[] {
  const { game = "" } = options;
  if (!isFenced || HAS_HEADER.test(game)) return [];
  const lines = game.replace(CHESS_COMMENT, (comment) => comment.replace(/\S/g, " ")).split("\n");
  const attributes = attributesOf(info);
  const faults: Fault[] = [];
  let isAtTop = true;

  for (const [index, text] of lines.entries()) {
    const [, typed = "", sign] = NAMED.exec(text) ?? [];
    const exact = attributes.find((name) => isAtTop && name === typed.toLowerCase());
    const meant = sign ? nearest(typed, attributes) : exact;
    if (meant && BOARD_FIELDS.includes(meant)) continue;
    const line = index + 1;
    if (meant) {
      const message = `This line does nothing. Write “${meant}: …”, above the board.`;
      faults.push({ message, line });
    } else if (isAtTop && PROSE.test(text)) {
      const cut = Object.keys(options).findLast((name) => LONG_TEXTS.includes(name));
      const message = `Readers will not see this line. If it goes on from the line above, begin it with “${cut}:” too.`;
      if (cut) faults.push({ message, line });
    }
    isAtTop &&= meant !== undefined;
  }
  return faults;
}

// What stands in for chess until the reader asks for it, and a diagram, which needs no more.

import type { Mark } from "bridge/chess";
import { isDiagram } from "../../embed/attributes.ts";
import type { Poster } from "../../embed/element.ts";
import { diagram } from "./diagram.ts";
import { nameOf, squareNamed } from "./squares.ts";
import { PIECE_WORDS } from "./words/pieces.ts";
import { sidesText } from "./words/position.ts";

const STANDARD = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";
/** No wasm loads before the click, so the poster knows only a FEN's first two fields. */
const FEN = /((?:[kqrbnp1-8]{1,8}\/){7}[kqrbnp1-8]+)(?:\s+([wb])\b)?/i;
const MARK = /\b([a-z]?)([a-h][1-8])([a-h][1-8])?\b/g;
const TINTS: Record<string, Mark["tint"]> = {
  r: "red",
  y: "yellow",
  o: "yellow",
  b: "blue",
  c: "blue",
};

const WORDS = {
  en: {
    play: "Play chess",
    puzzle: "Solve the puzzle",
    figure: "Show the game",
    turn: " to move.",
  },
  ko: { play: "체스 두기", puzzle: "퍼즐 풀기", figure: "기보 보기", turn: " 차례." },
  ja: { play: "チェスで遊ぶ", puzzle: "パズルを解く", figure: "棋譜を見る", turn: "の番。" },
};

/** From a1 to h8. Undefined unless each rank has eight squares. */
function piecesIn(placement = ""): string | undefined {
  const ranks = placement.replace(/\d/g, (gap) => ".".repeat(Number(gap))).split("/");
  return ranks.every((rank) => rank.length === 8) ? ranks.reverse().join("") : undefined;
}

function marksIn(text = ""): Mark[] {
  return [...text.toLowerCase().matchAll(MARK)].map(([, tint = "", from = "", to = from]) => ({
    from: squareNamed(from) ?? 0,
    to: squareNamed(to) ?? 0,
    tint: TINTS[tint] ?? "green",
  }));
}

export const POSTER: Poster = {
  invitation(kind, language) {
    const words = WORDS[language];
    return kind === "puzzle" || kind === "figure" ? words[kind] : words.play;
  },

  picture(option, language) {
    const [, placement, letter] = FEN.exec(option("game") ?? "") ?? [];
    const given = piecesIn(placement);
    const pieces = given ?? piecesIn(STANDARD) ?? "";
    const turn = letter ? (/b/i.test(letter) ? "black" : "white") : undefined;
    const side = option("side")?.toLowerCase() ?? (option("kind") === "puzzle" && turn);
    const bottom = side === "black" ? side : "white";
    // What is no position gets a button, so that the game can say what is wrong with it.
    if (!given || !isDiagram(option("kind"), option("game"))) return diagram({ pieces, bottom });

    const marks = marksIn(option("marks"));
    const signs = marks.map(
      ({ from, to }) => (from === to ? "○" : `${nameOf(from)} → `) + nameOf(to),
    );
    const picture = diagram({ pieces, bottom, turn, marks });
    const names = PIECE_WORDS[language];
    const toMove = turn && names.sides[turn] + WORDS[language].turn;
    picture.removeAttribute("aria-hidden");
    picture.setAttribute("role", "img");
    picture.setAttribute(
      "aria-label",
      [option("title"), sidesText(names, pieces), toMove, signs.join(", ")].join(" ").trim(),
    );
    return picture;
  },
};

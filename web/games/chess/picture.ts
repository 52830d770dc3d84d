// A chess embed's picture: its drawing, and the same in words.

import type { Mark } from "bridge/chess";
import { isDiagram, type Option } from "../../embed/attributes.ts";
import type { Picture } from "../../embed/inspection.ts";
import type { Language } from "../../shell/address.ts";
import { type Drawn, diagram } from "./diagram.ts";
import { nameOf, squareNamed } from "./squares.ts";
import { PIECE_WORDS } from "./words/pieces.ts";
import { sidesText } from "./words/position.ts";

/** A diagram loads no wasm, and may be no legal position, so only a FEN's first two fields count. */
const FEN = /((?:[kqrbnp1-8]{1,8}\/){7}[kqrbnp1-8]+)(?:\s+([wb])\b)?/i;
const MARK = /\b([a-z]?)([a-h][1-8])([a-h][1-8])?\b/g;
const TINTS: Record<string, Mark["tint"]> = {
  r: "red",
  y: "yellow",
  o: "yellow",
  b: "blue",
  c: "blue",
};
const TO_MOVE: Record<Language, string> = { en: " to move.", ko: " 차례.", ja: "の番。" };

/** From a1 to h8. Undefined unless each rank has eight squares. */
export function piecesIn(placement = ""): string | undefined {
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

export function sideOf(option: Option): Drawn["bottom"] {
  return option("side")?.toLowerCase() === "black" ? "black" : "white";
}

/** Undefined unless the embed is a figure of one position. */
export function diagramIn(option: Option): Drawn | undefined {
  const [, placement, letter] = FEN.exec(option("game") ?? "") ?? [];
  const pieces = piecesIn(placement);
  if (!pieces || !isDiagram(option("kind"), option("game"))) return undefined;
  const turn = letter ? (/b/i.test(letter) ? "black" : "white") : undefined;
  return { pieces, bottom: sideOf(option), turn, marks: marksIn(option("marks")) };
}

export function pictureOf(drawn: Drawn, language: Language, isStill: boolean): Picture {
  const { pieces, turn, marks = [] } = drawn;
  const names = PIECE_WORDS[language];
  const toMove = turn && names.sides[turn] + TO_MOVE[language];
  const signs = marks.map(
    ({ from, to }) => (from === to ? "○" : `${nameOf(from)} → `) + nameOf(to),
  );
  const description = [sidesText(names, pieces), toMove, signs.join(", ")].join(" ").trim();
  const isUnplayable = !pieces.includes("k") || !pieces.includes("K");
  return { drawing: diagram(drawn), description, isStill, isUnplayable };
}

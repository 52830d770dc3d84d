// What stands in for chess until the reader asks for it, and a diagram, which needs no more.

import type { Poster } from "../../embed/element.ts";
import { labelled } from "../../embed/inspection.ts";
import { elementOf } from "../../shell/drawing.ts";
import { diagram } from "./diagram.ts";
import { diagramIn, pictureOf, piecesIn, sideOf } from "./picture.ts";

const STANDARD = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";

const WORDS = {
  en: { play: "Play chess", puzzle: "Solve the puzzle", figure: "Show the game" },
  ko: { play: "체스 두기", puzzle: "퍼즐 풀기", figure: "기보 보기" },
  ja: { play: "チェスで遊ぶ", puzzle: "パズルを解く", figure: "棋譜を見る" },
};

export const POSTER: Poster = {
  invitation(kind, language) {
    const words = WORDS[language];
    return kind === "puzzle" || kind === "figure" ? words[kind] : words.play;
  },

  picture(option, language) {
    const drawn = diagramIn(option);
    if (drawn) return elementOf(labelled(pictureOf(drawn, language, true), option));
    if (option("game")) return undefined;
    return elementOf(diagram({ pieces: piecesIn(STANDARD) ?? "", bottom: sideOf(option) }));
  },
};

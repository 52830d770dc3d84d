// What stands in for territory until the reader asks for it.

import type { Poster } from "../../embed/element.ts";
import { svg } from "../../shell/dom.ts";
import { type Shape, sketch } from "./sketch.ts";

const TILE = 4;
/** No wasm loads before the click, so the poster knows rows only in their plainest form. */
const PLAIN_ROW = /^[#.]{1,32}$/;
const MOST_ROWS = 32;

const WORDS = {
  en: "Play territory",
  ko: "땅따먹기 하기",
  ja: "陣取りで遊ぶ",
};

/** Undefined unless every line is understood. */
function typedShape(text = ""): Shape | undefined {
  const rows = text.split(/\s*[\n/]\s*/);
  const width = rows[0]?.length ?? 0;
  const isPlain = rows.every((row) => PLAIN_ROW.test(row) && row.length === width);
  if (!isPlain || rows.length > MOST_ROWS || !text.includes("#")) return undefined;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map(({ 0: run, index }) => {
      const length = run.length * TILE;
      return `M${index * TILE} ${y * TILE}h${length}v${TILE}h-${length}z`;
    }),
  );
  return { path: runs.join(""), width: width * TILE, height: rows.length * TILE };
}

function disc(name: string, cx: number, cy: number, r: number): Element {
  return svg("circle", { class: name, cx, cy, r });
}

function eyes(x: number, y: number, size: number): Element[] {
  return [x - size, x + size].flatMap((middle) => [
    disc("eye", middle, y, size),
    disc("pupil", middle - size * 0.3, y + size * 0.1, size / 2),
  ]);
}

function urchin(x: number, y: number): Element {
  const points = Array.from({ length: 20 }, (_, index) => {
    const angle = (index * Math.PI) / 10;
    const reach = index % 2 === 0 ? 3.5 : 2.5;
    return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
  });
  return svg("polygon", { class: "boss", points: points.join(" ") });
}

/** A cut under way, with the boss coming for it. */
function stockPicture(): Element {
  const size = { width: 44, height: 30 };
  return sketch(
    { path: "M0 0H44V30H0z", ...size },
    { path: "M8 0H44V22H34V30H14V12H8z", ...size },
    svg("path", { class: "cut", d: "M14 22H23V9" }),
    disc("player", 23, 9, 1.6),
    ...eyes(23.2, 8.8, 0.55),
    urchin(35, 11),
    ...eyes(34.6, 11, 0.85),
  );
}

export const POSTER: Poster = {
  invitation: (_kind, language) => WORDS[language],

  picture(option) {
    const shape = typedShape(option("game"));
    return shape ? sketch(shape) : stockPicture();
  },
};

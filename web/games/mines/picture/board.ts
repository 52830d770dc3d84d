// A board as SVG, for every place that has no canvas: posters, figures, feeds, help and the school.

import type { TileKey } from "bridge/mines";
import type { Drawing } from "../../../shell/drawing.ts";
import type { Annotation } from "./annotations.ts";
import {
  drawShading,
  drawSigns,
  INK,
  type Plane,
  type Point,
  radiusOf,
  rounded,
} from "./marking.ts";

export interface Scene {
  /** As the script API gives them. */
  rows: string[];
  isFlat?: boolean;
  /** The tile that is marked as safe to begin with. */
  start?: TileKey;
  annotations?: Annotation[];
}

/** A view's steps along a row and down a column, in pixels, and a step down, in tiles. */
const VIEWS: Record<"iso" | "flat", Record<"across" | "down" | "below", Point>> = {
  iso: { across: [36, 23], down: [-36, 23], below: [1, 1] },
  flat: { across: [48, 0], down: [0, 48], below: [0, 0.7] },
};
const TURF_HEIGHT = 0.09;
const SOIL_DEPTH = 0.3;
const MARGIN = 6;
/** In pixels. A larger picture is shown smaller. */
const LARGEST: Point = [560, 420];
const MOST_ENLARGED = 1.2;
/** With more tiles, each is a speck, and its edges and number would only be weight. */
const MOST_DETAILED_TILES = 4096;

const TURF = ".F";
const SAND = "012345678X*";
const RED = "#e8483b";
const DIGITS = [
  "#1a5bc4",
  "#1b6e2d",
  "#c0261d",
  "#5b2ea6",
  "#8a3c0c",
  "#0b6a72",
  "#22262b",
  "#565b63",
];

/** Tiles side by side in one row. */
type Run = [x: number, y: number, length: number];

function runsOf(rows: string[], symbols: string, isMerged = false): Run[] {
  const pattern = new RegExp(`[${symbols}]${isMerged ? "+" : ""}`, "g");
  return rows.flatMap((row, y) =>
    [...row.matchAll(pattern)].map((found): Run => [found.index, y, found[0].length]),
  );
}

function tops(runs: Run[]): string {
  return runs.map(([x, y, length]) => `M${x} ${y}h${length}v1h-${length}z`).join("");
}

/** The tops, drawn out by one step. */
function blocks(runs: Run[], [dx, dy]: Point): string {
  const step = `${rounded(dx)} ${rounded(dy)}`;
  const back = `${rounded(-dx)} ${rounded(-dy)}`;
  return runs.map(([x, y, n]) => `M${x} ${y}h${n}l${step}v1h-${n}l${back}z`).join("");
}

/** In units of a tile. `below` is a step towards the soil. */
function drawGround(rows: string[], [dx, dy]: Point, isDetailed: boolean): Drawing[] {
  const soil = blocks(runsOf(rows, TURF + SAND, true), [dx * SOIL_DEPTH, dy * SOIL_DEPTH]);
  const rise: Point = [dx * TURF_HEIGHT, dy * TURF_HEIGHT];
  const sand = tops(runsOf(rows, SAND, !isDetailed));
  const turf = runsOf(rows, TURF, !isDetailed);
  const lighter = isDetailed ? turf.filter(([x, y]) => (x + y) % 2 === 0) : [];
  return [
    ["path", { class: "soil", fill: "#8f7252", d: soil }],
    ["path", { class: "sand", fill: "#f0e3bf", stroke: "#bab497", d: sand }],
    ["path", { fill: RED, d: tops(runsOf(rows, "X")) }],
    [
      "g",
      { transform: `translate(${rise.map((amount) => rounded(-amount))})` },
      ["path", { class: "edge", fill: "#3d714e", d: blocks(runsOf(rows, TURF, true), rise) }],
      ["path", { class: "turf", fill: "#74b27c", stroke: "#538b60", d: tops(turf) }],
      ["path", { fill: "#fff", opacity: 0.08, d: tops(lighter) }],
      ["path", { fill: RED, d: isDetailed ? "" : tops(runsOf(rows, "F", true)) }],
    ],
  ];
}

function drawPieces({ rows, start }: Scene, plane: Plane): Drawing[] {
  const centresOf = (symbols: string): Point[] =>
    runsOf(rows, symbols).map(([x, y]) => plane.centreOf([x, y]));
  /** The same strokes from the middle of each of those tiles. */
  const atEach = (symbols: string, strokes: string): string =>
    centresOf(symbols)
      .map((centre) => `M${centre}${strokes}`)
      .join("");
  const size = Math.round(radiusOf(plane) * 1.35);

  const numbers = DIGITS.flatMap((color, index): Drawing[] => {
    const digit = String(index + 1);
    const texts = centresOf(digit).map(
      ([x, y]): Drawing => ["text", { x, y: y + Math.round(size * 0.35) }, digit],
    );
    return texts.length > 0 ? [["g", { class: "digits", color, fill: color }, ...texts]] : [];
  });
  const spikes = "m-13 0h26m-13-13v26m-9-22 18 18m0-18-18 18";
  const pieces: Drawing[] = [
    ["g", { "font-size": size }, ...numbers],
    ["path", { stroke: "#fffaf0", "stroke-width": 3, d: atEach("F", "m-6 10v-26") }],
    ["path", { fill: RED, d: atEach("F", "m-5-17 20 8-20 8z") }],
    ["path", { stroke: INK, "stroke-width": 3, d: atEach("X*", spikes) }],
    ["path", { stroke: INK, "stroke-width": 19, d: atEach("X*", "h0") }],
  ];
  if (!start) return pieces;
  const [cx, cy] = plane.centreOf(start);
  return [
    ...pieces,
    ["circle", { cx, cy, r: 11, fill: "#c4e9ff", stroke: INK, "stroke-width": 2 }],
    ["circle", { cx, cy, r: 4, fill: INK }],
  ];
}

/** Its left, top, width and height. A shaped board does not reach the corners of its grid. */
function boundsOf(
  rows: string[],
  project: (x: number, y: number) => Point,
  below: Point,
): number[] {
  const [dx, dy] = below;
  const corners = runsOf(rows, TURF + SAND, true).flatMap(([x, y, length]) => [
    project(x - dx * TURF_HEIGHT, y - dy * TURF_HEIGHT),
    project(x + length, y),
    project(x, y + 1),
    project(x + length + dx * SOIL_DEPTH, y + 1 + dy * SOIL_DEPTH),
  ]);
  const [[left, right], [top, bottom]] = ([0, 1] as const).map((axis) => [
    corners.reduce((least, corner) => Math.min(least, corner[axis]), Infinity) - MARGIN,
    corners.reduce((most, corner) => Math.max(most, corner[axis]), -Infinity) + MARGIN,
  ]) as [Point, Point];
  return [left, top, right - left, bottom - top].map(Math.round);
}

export function drawBoard(scene: Scene): Drawing {
  const { rows, isFlat, annotations = [] } = scene;
  const { across, down, below } = VIEWS[isFlat ? "flat" : "iso"];
  const isDetailed = rows.length * (rows[0]?.length ?? 0) <= MOST_DETAILED_TILES;
  const symbolAt = ([x, y]: TileKey): string => rows[y]?.[x] ?? "-";
  const project = (x: number, y: number): Point => [
    Math.round(x * across[0] + y * down[0]),
    Math.round(x * across[1] + y * down[1]),
  ];
  const plane: Plane = {
    across,
    down,
    centreOf(tile) {
      const height = TURF.includes(symbolAt(tile)) ? TURF_HEIGHT : 0;
      return project(tile[0] + 0.5 - below[0] * height, tile[1] + 0.5 - below[1] * height);
    },
  };

  const bounds = boundsOf(rows, project, below);
  const [, , width = 0, height = 0] = bounds;
  const scale = Math.min(MOST_ENLARGED, LARGEST[0] / width, LARGEST[1] / height);
  return [
    "svg",
    {
      class: "sketch",
      viewBox: bounds.join(" "),
      width: Math.round(width * scale),
      height: Math.round(height * scale),
      "aria-hidden": "true",
      "font-family": "ui-rounded,system-ui,sans-serif",
      "font-weight": 800,
      "text-anchor": "middle",
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
    },
    [
      "g",
      { transform: `matrix(${across} ${down} 0 0)`, "stroke-width": 0.03 },
      ...drawGround(rows, below, isDetailed),
    ],
    drawShading(annotations, plane, 0.85),
    ...(isDetailed ? drawPieces(scene, plane) : []),
    drawSigns(annotations, plane, (tile) => !".0".includes(symbolAt(tile))),
  ];
}

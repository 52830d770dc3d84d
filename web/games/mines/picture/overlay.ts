// An author's annotations over the live board, and a puzzle's explanation. This is a chunk.

import type { TileKey } from "bridge/mines";
import { byId, html, setChildren, svg } from "../../../shell/dom.ts";
import { elementOf } from "../../../shell/drawing.ts";
import { hasKind } from "../../../shell/tagged.ts";
import { adoptSheet } from "../../../shell/ui/sheet.ts";
import { say } from "../../../shell/ui/voice.ts";
import { sentences } from "../../../shell/words/format.ts";
import { inPageLanguage } from "../../../shell/words/page-language.ts";
import type { Overlay, Page } from "../page.ts";
import { readAnnotations } from "./annotations.ts";
import { drawShading, drawSigns, type Plane, type Point } from "./marking.ts";
import styles from "./overlay.css?text";
import { annotationsText, PICTURE_WORDS, signsOf } from "./words.ts";

/** Past the edge of any board, where no turf raises one tile above the next. */
const OFF_BOARD = 255;

function planeOf({ rust }: Page): Plane {
  function centreOf([column, row]: TileKey): Point {
    const { x, y } = rust.locate(column, row);
    return [x, y];
  }
  function step(from: TileKey, to: TileKey): Point {
    const [[fromX, fromY], [toX, toY]] = [centreOf(from), centreOf(to)];
    return [toX - fromX, toY - fromY];
  }
  const across = step([0, OFF_BOARD], [1, OFF_BOARD]);
  return { centreOf, across, down: step([OFF_BOARD, 0], [OFF_BOARD, 1]) };
}

export function buildOverlay(page: Page): Overlay {
  adoptSheet(styles);
  const { address, rust, board } = page;
  const words = inPageLanguage(PICTURE_WORDS);
  const option = (name: string): string | undefined => address.query.get(name) ?? undefined;
  const opened = page.latest().game;
  const { annotations, mistakes } = readAnnotations(option, rust.snapshot().rows);
  for (const mistake of opened.showsAddress && !opened.broken ? mistakes : []) {
    page.alerts.warn(page.words.badParameter(mistake));
  }

  const layer = svg("svg", { class: "annotations", "aria-hidden": "true" });
  const description = html("p", { id: "annotations", hidden: true });
  board.append(layer, description);
  board.setAttribute("aria-describedby", `annotations ${board.getAttribute("aria-describedby")}`);
  const text = option("explanation")?.trim();
  const explanation = html(
    "section",
    { class: "explanation", tabindex: 0, "aria-label": words.explanation, hidden: true },
    html("b", {}, `${words.explanation}. `),
    text,
  );
  byId("panel").append(explanation);
  let shown = annotations;
  let drawn = "";
  let isAdvising = false;
  let rows: string[] = [];
  let answers: [number, number, boolean][] = [];

  /** Whether the game has, or may have, something of its own in the middle of that tile. */
  function isTaken([x, y]: TileKey): boolean {
    const isAnswered = answers.some(([column, row]) => column === x && row === y);
    return isAdvising || isAnswered || !".0".includes(rows[y]?.[x] ?? "");
  }

  return {
    show({ game, news }) {
      // On a replay they speak of one position, the one at which it opened.
      const isAtOpening = game.activity !== "replay" || game.done === opened.done;
      shown = game.showsAddress && !game.paused && isAtOpening ? annotations : [];
      isAdvising = game.advice !== undefined || game.exactOdds !== undefined;
      rows = rust.snapshot().rows;
      answers = page.saveSlot.read()?.answers ?? [];
      description.textContent = annotationsText(words, shown);
      const isSolved = game.activity === "puzzle" && game.status === "won";
      explanation.hidden = !(text && isSolved && game.showsAddress);
      if (!explanation.hidden && hasKind(news, "answered")) say(sentences(page.words.solved, text));
    },
    draw() {
      const plane = planeOf(page);
      // A hint speaks of rings and stripes of its own.
      const signs = isAdvising
        ? shown.map(({ tile, letter }) => ({ tile, letter, tints: [] }))
        : shown;
      const drawings = [drawShading(signs, plane, 0.25), drawSigns(signs, plane, isTaken)];
      // Most frames move a tile's flag or a mark, and not the board.
      const json = JSON.stringify(drawings);
      if (json !== drawn) setChildren(layer, ...drawings.map(elementOf));
      drawn = json;
    },
    textOf([x, y]) {
      const annotation = shown.find(({ tile }) => tile[0] === x && tile[1] === y);
      return annotation && `${signsOf(words, annotation).join(", ")}.`;
    },
  };
}

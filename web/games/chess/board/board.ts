// The board: its squares, and the layers above them.

import type { Square } from "bridge/chess";
import { byId, svg } from "../../../shell/dom.ts";
import { elementOf } from "../../../shell/drawing.ts";
import { hasKind } from "../../../shell/tagged.ts";
import { drawMark } from "../marks.ts";
import type { Page, Show } from "../page.ts";
import { cellOf } from "../squares.ts";
import { type Cursor, createCursor } from "./cursor.ts";
import { buildGrid } from "./grid.ts";
import { buildPieceLayer } from "./piece-layer.ts";
import { listenToPointers } from "./pointer.ts";
import { buildPromotion } from "./promotion.ts";

export interface Board {
  show: Show;
  cursor: Cursor;
  /** A square's centre, in the viewport. */
  locate(square: Square): { x: number; y: number };
}

export function buildBoard(page: Page): Board {
  const showGrid = buildGrid(page);
  const pieces = buildPieceLayer();
  const marks = svg("svg", { class: "layer", viewBox: "0 0 8 8", "aria-hidden": "true" });
  const promotion = buildPromotion(page);
  const cursor = createCursor(page);
  page.board.after(pieces.element, marks, promotion.element);
  listenToPointers(page, pieces, cursor);

  const show: Show = (report) => {
    const { board, hint, review, news } = report;
    showGrid(report);
    pieces.show(board, !hasKind(news, "began"));
    const { piece, advised } = hint ?? review?.finding?.[1] ?? {};
    const advice = piece && {
      from: piece[1],
      to: advised?.[1] ?? piece[1],
      tint: "green" as const,
    };
    const drawn = advice ? [...board.marks, advice] : board.marks;
    marks.replaceChildren(...drawn.map((mark) => elementOf(drawMark(mark, board.bottom))));
    promotion.show(report);
    byId("table").classList.toggle("timed", report.isInPlay && !!report.terms.clock);
    cursor.show(report);
  };

  function locate(square: Square): { x: number; y: number } {
    const { left, top, width } = page.board.getBoundingClientRect();
    const [column, row] = cellOf(square, page.latest().board.bottom);
    return { x: left + ((column + 0.5) * width) / 8, y: top + ((row + 0.5) * width) / 8 };
  }

  return { show, cursor, locate };
}

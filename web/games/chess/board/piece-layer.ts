// The pieces above the squares. Each keeps its element while it moves, so the style sheet glides it.

import type { BoardReport, Color, Square } from "bridge/chess";
import { html } from "../../../shell/dom.ts";
import { pieceImage } from "../pieces.ts";
import { cellOf, colorOf, roleOf } from "../squares.ts";

export interface PieceLayer {
  element: HTMLElement;
  show(board: BoardReport, glides: boolean): void;
  /** Holds a piece with its centre at a point of the board, in squares from the top left. */
  lift(square: Square, x: number, y: number): void;
  /** Lets it glide to wherever the position has it now. */
  release(): void;
}

interface Shown {
  letter: string;
  square: Square;
  image: HTMLElement;
}

function distance(one: Square, other: Square): number {
  return Math.hypot((one % 8) - (other % 8), (one >> 3) - (other >> 3));
}

function moveTo({ image }: Shown, [x, y]: [number, number]): void {
  image.style.translate = `${x * 100}% ${y * 100}%`;
}

export function buildPieceLayer(): PieceLayer {
  const element = html("div", { class: "layer pieces" });
  let shown: Shown[] = [];
  let lifted: Shown | undefined;
  let bottom: Color = "white";

  function arrange(): void {
    for (const piece of shown) {
      piece.image.classList.toggle("lifted", piece === lifted);
      if (piece !== lifted) moveTo(piece, cellOf(piece.square, bottom));
    }
  }

  function show(board: BoardReport, glides: boolean): void {
    const stays = ({ letter, square }: Shown): boolean => glides && board.pieces[square] === letter;
    const left = new Set(shown.filter((piece) => !stays(piece)));
    shown = shown.filter(stays);
    for (const [square, letter] of [...board.pieces].entries()) {
      const role = roleOf(letter);
      if (!role || shown.some((piece) => piece.square === square)) continue;
      // The nearest of its kind that has left a square is the one that came here.
      const [mover] = [...left]
        .filter((piece) => glides && piece.letter === letter)
        .sort((one, other) => distance(one.square, square) - distance(other.square, square));
      if (mover) left.delete(mover);
      const image = mover?.image ?? html("div", {}, pieceImage(colorOf(letter), role));
      if (!mover) element.append(image);
      shown.push({ letter, square, image });
    }
    for (const { image } of left) image.remove();
    bottom = board.bottom;
    arrange();
  }

  return {
    element,
    show,
    lift(square, x, y) {
      lifted = shown.find((piece) => piece.square === square);
      arrange();
      if (lifted) moveTo(lifted, [x - 0.5, y - 0.5]);
    },
    release() {
      lifted = undefined;
      arrange();
    },
  };
}

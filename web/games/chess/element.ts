// The entry point of `embed.js`: <iso-chess>.

import { defineGameElement, type GameElementClass } from "../../embed/define.ts";
import type { GameElement } from "../../embed/element.ts";
import { CHESS_ELEMENT } from "./element-info.ts";
import { POSTER } from "./poster.ts";
import type { ChessEventDetails, ChessState } from "./public.ts";

export type { ChessEventDetails, ChessMoveDetail, ChessState } from "./public.ts";

/** The global names of these events are released with the minesweeper's details. */
interface ChessEvents {
  addEventListener<Name extends keyof ChessEventDetails>(
    type: `isomines:${Name}`,
    listener: (event: CustomEvent<ChessEventDetails[Name]>) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

export type IsoChessElement = ChessEvents & GameElement<ChessState>;
export const IsoChessElement: GameElementClass<ChessState> = defineGameElement(
  CHESS_ELEMENT,
  POSTER,
);

declare global {
  interface HTMLElementTagNameMap {
    "iso-chess": IsoChessElement;
  }
}

// The entry point of `embed.js`: <iso-mines>.

import { defineGameElement, type GameElementClass } from "../../embed/define.ts";
import type { GameElement } from "../../embed/element.ts";
import { MINES_ELEMENT } from "./element-info.ts";
import { POSTER } from "./poster.ts";
import type { EventDetails, GameState } from "./public.ts";

export type { EventDetails, GameState, MoveDetail } from "./public.ts";

export type IsoMinesElement = GameElement<GameState>;
export const IsoMinesElement: GameElementClass<GameState> = defineGameElement(
  MINES_ELEMENT,
  POSTER,
);

type IsoMinesEvents = {
  [Name in keyof EventDetails as `isomines:${Name}`]: CustomEvent<EventDetails[Name]>;
};

declare global {
  interface HTMLElementTagNameMap {
    "iso-mines": IsoMinesElement;
  }
  interface GlobalEventHandlersEventMap extends IsoMinesEvents {}
}

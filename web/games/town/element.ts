// The entry point of `embed.js`: <iso-town>.

import { defineGameElement, type GameElementClass } from "../../embed/define.ts";
import type { GameElement } from "../../embed/element.ts";
import { TOWN_ELEMENT } from "./element-info.ts";
import { POSTER } from "./poster.ts";
import type { TownEventDetails, TownState } from "./public.ts";

export type { TownEventDetails, TownMoveDetail, TownState } from "./public.ts";

/** The global names of these events are released with the minesweeper's details. */
interface TownEvents {
  addEventListener<Name extends keyof TownEventDetails>(
    type: `isomines:${Name}`,
    listener: (event: CustomEvent<TownEventDetails[Name]>) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

export type IsoTownElement = TownEvents & GameElement<TownState>;
export const IsoTownElement: GameElementClass<TownState> = defineGameElement(TOWN_ELEMENT, POSTER);

declare global {
  interface HTMLElementTagNameMap {
    "iso-town": IsoTownElement;
  }
}

// The entry point of `embed.js`: <iso-territory>.

import { defineGameElement, type GameElementClass } from "../../embed/define.ts";
import type { GameElement } from "../../embed/element.ts";
import { TERRITORY_ELEMENT } from "./element-info.ts";
import { POSTER } from "./poster.ts";
import type { TerritoryEventDetails, TerritoryState } from "./public.ts";

export type { TerritoryEventDetails, TerritoryState } from "./public.ts";

/** The global names of these events are released with the minesweeper's details. */
interface TerritoryEvents {
  addEventListener<Name extends keyof TerritoryEventDetails>(
    type: `isomines:${Name}`,
    listener: (event: CustomEvent<TerritoryEventDetails[Name]>) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

export type IsoTerritoryElement = TerritoryEvents & GameElement<TerritoryState>;
export const IsoTerritoryElement: GameElementClass<TerritoryState> = defineGameElement(
  TERRITORY_ELEMENT,
  POSTER,
);

declare global {
  interface HTMLElementTagNameMap {
    "iso-territory": IsoTerritoryElement;
  }
}

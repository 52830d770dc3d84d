// The package's types: what `import type {} from "isomines"` gives an author.

export type { ChessEventDetails, ChessMoveDetail, ChessState } from "./chess/element.ts";
export { IsoChessElement } from "./chess/element.ts";
// These names are released for the minesweeper. Another game's begin with its own name.
export type { EventDetails, GameState, MoveDetail } from "./mines/element.ts";
export { IsoMinesElement } from "./mines/element.ts";
export type { TerritoryEventDetails, TerritoryState } from "./territory/element.ts";
export { IsoTerritoryElement } from "./territory/element.ts";
export type { TownEventDetails, TownMoveDetail, TownState } from "./town/element.ts";
export { IsoTownElement } from "./town/element.ts";

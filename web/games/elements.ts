// The package's types: what `import type {} from "isomines"` gives an author.

// These names are released for the minesweeper. Another game's begin with its own name.
export type { EventDetails, GameState, MoveDetail } from "./mines/element.ts";
export { IsoMinesElement } from "./mines/element.ts";

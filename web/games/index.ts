// Every game's descriptor, for the build and the installer. No page imports this.

import type { GameInfo } from "../shell/game-info.ts";
import { CHESS } from "./chess/info.ts";
import { MINES } from "./mines/info.ts";
import { TERRITORY } from "./territory/info.ts";
import { TOWN } from "./town/info.ts";

export const GAMES: GameInfo[] = [MINES, CHESS, TERRITORY, TOWN];

/** The game that is meant where none is named, as in the first release. */
export const DEFAULT_GAME: GameInfo = MINES;

/** What the values of `--game` name, each game once. `all` stands for every one in `available`. */
export function gamesNamed(ids: string[], available: GameInfo[] = GAMES): GameInfo[] {
  const named = ids.flatMap((typed) => {
    const id = typed.trim().toLowerCase();
    const found = available.filter((game) => id === "all" || game.id === id);
    if (found.length > 0) return found;
    const choices = available.map((game) => game.id).join(", ");
    throw new Error(`no game is called "${typed}"; choose from ${choices}, or all`);
  });
  return [...new Set(named)];
}

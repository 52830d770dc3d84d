// Where this page's game is saved, and how old games make room.

import fnv1a from "@sindresorhus/fnv1a";
import { MODES, type Mode } from "../../games/mines/report.ts";
import { parameters } from "../address.ts";
import { PREFIX, Slot, withStorage } from "./store.ts";

/** The host's origin has about five million characters in all. */
const MOST_GAMES = 50;
const MOST_CHARACTERS = 500_000;

export interface SavedGame {
  /** In the record format of docs/formats.md. */
  record: string;
  millis: number;
  paused: boolean;
  /** Whether the player has moved in it, and it has not ended. */
  unfinished: boolean;
  /** Whether its first ending is in the statistics. */
  counted: boolean;
  /** Whether it is the game that the URL asked for. */
  given: boolean;
}

export interface Save {
  savedAt: number;
  /** For the next new game. */
  mode: Mode;
  /** On a daily page: the date whose board it last dealt. */
  day?: string;
  game?: SavedGame;
  /** The unfinished game that a new one replaced. */
  previous?: SavedGame;
  /** A puzzle's right answers. */
  answers?: [x: number, y: number, mine: boolean][];
}

function isGame(game?: SavedGame): boolean {
  return game === undefined || (typeof game.record === "string" && game.millis >= 0);
}

/** Parameters that change only the look share a game. Released saves depend on this spelling. */
function saveName(): string {
  const { level, width, height, mines, mode, seed, daily, kind, id, game } = parameters;
  const digest = game && fnv1a(game, { size: 64 }).toString(36);
  const parts = { level, width, height, mines, mode, seed, daily, kind, id, digest };
  const given = Object.entries(parts).filter(([, value]) => value !== undefined && value !== false);
  return `game:${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

export const saveSlot = new Slot<Save>(saveName(), {
  version: 1,
  isValid: ({ mode, game, previous, answers = [] }) =>
    MODES.includes(mode) && isGame(game) && isGame(previous) && answers.every(Array.isArray),
});

/** Keeps this page's game and, within both limits, unfinished and then recent ones. */
export function pruneSaves(): void {
  withStorage((storage) => {
    const others = Object.entries<string>(storage)
      .filter(([key]) => key.startsWith(`${PREFIX}game:`) && key !== saveSlot.key)
      .map(([key, text]) => ({
        key,
        size: key.length + text.length,
        unfinished: Number(text.includes('"unfinished":true')),
        savedAt: Number(/"savedAt":(\d+)/.exec(text)?.[1] ?? 0),
      }))
      .sort((a, b) => b.unfinished - a.unfinished || b.savedAt - a.savedAt);
    let [games, characters] = [1, 0];
    for (const { key, size } of others) {
      if (games === MOST_GAMES || characters + size > MOST_CHARACTERS) storage.removeItem(key);
      else [games, characters] = [games + 1, characters + size];
    }
  });
}

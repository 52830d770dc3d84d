// Where this page's game is saved, and how old games make room.

import fnv1a from "@sindresorhus/fnv1a";
import { parameters } from "../parameters.ts";
import { MODES, type Mode } from "../report.ts";
import { PREFIX, Slot, withStorage } from "./store.ts";

/** The host's origin has about five million characters in all. */
const MOST_GAMES = 50;
const MOST_CHARACTERS = 500_000;

export interface SavedGame {
  /** In the record format of docs/formats.md. */
  record: string;
  millis: number;
  paused: boolean;
  /** Whether its first ending is in the statistics. */
  counted: boolean;
  /** Whether it is the game that the URL asked for. */
  given: boolean;
}

export interface Save {
  savedAt: number;
  /** For the next new game. */
  mode: Mode;
  game?: SavedGame;
  /** The unfinished game that a new one replaced. */
  previous?: SavedGame;
  /** A puzzle's right answers. */
  answers?: [x: number, y: number, mine: boolean][];
}

function isGame(game?: SavedGame): boolean {
  return game === undefined || (typeof game.record === "string" && game.millis >= 0);
}

export const today = new Date().toISOString().slice(0, 10);

/** Parameters that change only the look share a game. Released saves depend on this spelling. */
function saveName(): string {
  const { level, width, height, mines, mode, seed, daily, kind, id, game } = parameters;
  const digest = game && fnv1a(game, { size: 64 }).toString(36);
  const parts = {
    level,
    width,
    height,
    mines,
    mode,
    seed,
    daily: daily && today,
    kind,
    id,
    digest,
  };
  const given = Object.entries(parts).filter(([, value]) => value !== undefined && value !== false);
  return `game:${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

export const saveSlot = new Slot<Save>(saveName(), {
  version: 1,
  isValid: ({ mode, game, previous, answers = [] }) =>
    MODES.includes(mode) && isGame(game) && isGame(previous) && answers.every(Array.isArray),
});

/** Keeps the most recent games within both limits, and always this page's. */
export function pruneSaves(): void {
  withStorage((storage) => {
    const others = Object.entries<string>(storage)
      .filter(([key]) => key.startsWith(`${PREFIX}game:`) && key !== saveSlot.key)
      .map(([key, text]) => ({
        key,
        text,
        savedAt: Number(/"savedAt":(\d+)/.exec(text)?.[1] ?? 0),
      }))
      .sort((a, b) => b.savedAt - a.savedAt);
    let characters = 0;
    for (const [index, { key, text }] of others.entries()) {
      characters += key.length + text.length;
      if (index + 1 >= MOST_GAMES || characters > MOST_CHARACTERS) storage.removeItem(key);
    }
  });
}

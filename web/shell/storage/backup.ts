// The export file: the settings, a game's shelf, and whatever else that game keeps.

import type { GameInfo } from "../game-info.ts";
import type { Settings } from "./settings.ts";
import type { Shelf } from "./shelf.ts";
import type { Entry, Shelved } from "./shelf-database.ts";
import { parse } from "./stored-format.ts";

const VERSION = 1;
const MOST_BYTES = 128 * 1024 * 1024;
const SLICE_MILLIS = 24;
/** The first release's files name no game, and have no `games`. */
const FIRST_GAME = "mines";

interface Common<Values, Game extends Shelved> {
  game?: string;
  settings: Partial<Values>;
  games?: { home: string; saved: Game["saved"] }[];
}

/** What the file needs of a game. `Own` are that game's own fields in it. */
export interface BackupRules<Own, Game extends Shelved> {
  own(): Own;
  /** It may throw on what is not valid. */
  isValid(own: Own): boolean;
  merge(own: Own): void;
  /** `ours` is the shelf's copy. Undefined if the game cannot be read. */
  importedGame(saved: Game["saved"], ours?: Game["saved"]): Game | undefined;
}

export type ImportResult = "imported" | "newer" | "damaged" | "otherGame" | "tooLarge" | "noRoom";

export interface Backup {
  export(): Promise<string>;
  /** Changes nothing unless the whole file is good. */
  import(file: File): Promise<ImportResult>;
}

export function openBackup<Values, Own, Game extends Shelved>(
  { info, settings }: { info: GameInfo; settings: Settings<Values> },
  shelf: Shelf<Game>,
  rules: BackupRules<Own, Game>,
): Backup {
  type Content = Common<Values, Game> & Own;
  const isOurs = ({ game = FIRST_GAME }: Content): boolean => game === info.id;

  function isValid(content: Content): boolean {
    const { games = [] } = content;
    const hasHomes = games.every(({ home }) => typeof home === "string");
    return settings.format.isValid(content.settings) && hasHomes && rules.isValid(content);
  }

  /** Each is replayed, so this leaves room to paint. Undefined if one cannot be read. */
  async function readGames({ games = [] }: Content): Promise<Entry<Game>[] | undefined> {
    const ours = new Map((await shelf.all()).map(({ game }) => [game.id, game.saved]));
    const entries: Entry<Game>[] = [];
    let sliceEnd = performance.now() + SLICE_MILLIS;
    for (const { home, saved } of games) {
      const game = saved?.id && rules.importedGame(saved, ours.get(saved.id));
      if (!game) return undefined;
      entries.push({ home, game });
      if (performance.now() > sliceEnd) {
        await new Promise((resolve) => setTimeout(resolve));
        sliceEnd = performance.now() + SLICE_MILLIS;
      }
    }
    return entries;
  }

  return {
    async export() {
      const games = (await shelf.all()).map(({ home, game }) => ({ home, saved: game.saved }));
      const content: Content = {
        game: info.id,
        settings: settings.stored(),
        ...rules.own(),
        games,
      };
      return JSON.stringify({ version: VERSION, ...content }, undefined, 2);
    },
    async import(file) {
      if (file.size > MOST_BYTES) return "tooLarge";
      const parsed = parse<Content>(await file.text(), {
        version: VERSION,
        isValid: (content) => !isOurs(content) || isValid(content),
      });
      if (!("value" in parsed)) return parsed.newer ? "newer" : "damaged";
      if (!isOurs(parsed.value)) return "otherGame";
      const entries = await readGames(parsed.value);
      if (!entries) return "damaged";
      try {
        await shelf.import(entries);
      } catch {
        return "noRoom";
      }
      rules.merge(parsed.value);
      settings.choose(parsed.value.settings);
      return "imported";
    },
  };
}

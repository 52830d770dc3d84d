// What Rust tells the page: the shapes of src/report.rs and of the types that it contains.

export type Tile = [x: number, y: number];
export type Status = "ready" | "playing" | "won" | "lost";
export type Action = "open" | "flag" | "chord" | "undo";

export const LEVELS = ["casual", "beginner", "intermediate", "expert"] as const;
export const MODES = ["no-guess", "classic"] as const;
export type Level = (typeof LEVELS)[number];
export type Mode = (typeof MODES)[number];
export type Size = [width: number, height: number, mines: number];

export interface Report {
  activity: "play" | "replay" | "analysis" | "puzzle";
  status: Status;
  width: number;
  height: number;
  mines: number;
  minesLeft: number;
  level?: Level;
  mode?: Mode;
  daily?: string;
  laid: boolean;
  start?: Tile;
  millis: number;
  running: boolean;
  paused: boolean;
  canUndo: boolean;
  zoomed: boolean;
  flat: boolean;
  progress?: number;
  exactOdds?: boolean;
  advice?: Advice;
  summary?: Summary;
  done: number;
  total: number;
  news: News[];
}

export type News =
  | { kind: "began" | "ended" | "noted" | "longPress" | "zoomedToTap" | "advised" | "reviewed" }
  | { kind: "moved"; action: Action; tile?: Sight; opened: number }
  | { kind: "refused"; refusal: Refusal }
  | { kind: "cursor"; tile: Sight }
  | { kind: "gaveUp"; first: Tile }
  | { kind: "noAdvice"; impossible: boolean }
  | { kind: "answered"; tile: Tile; answer: Answer };

export type Refusal =
  | "noSuchTile"
  | "gameOver"
  | "noMinefield"
  | "flagged"
  | "alreadyOpen"
  | "notOpen"
  | "wrongFlagCount"
  | "nothingToOpen"
  | "nothingToUndo";

export type Answer =
  { kind: "right"; mine: boolean } | { kind: "wrong" } | { kind: "guess"; risk: number };

export interface Sight {
  at: Tile;
  look: string;
  risk?: number;
}

export interface Summary {
  bv3: number;
  solvedBv3: number;
  bv3PerSecond?: number;
  efficiency?: number;
  assisted: boolean;
  counts: boolean;
  ranked: boolean;
  fatal?: Judgement;
}

export interface Advice {
  tile: Tile;
  hint?: Hint;
  explained: boolean;
}

export interface Hint {
  tile: Tile;
  verdict: "safe" | "mine" | "guess";
  clues: Tile[];
  usesTotal: boolean;
  reason: Reason;
  knownMines: Tile[];
  also: Tile[];
  region: Tile[];
  wrongFlag: boolean;
}

export type Reason =
  | { kind: "satisfied"; number: number }
  | { kind: "crowded"; number: number }
  | { kind: "pairSafe"; first: number; second: number; shared: number; elsewhere: number }
  | { kind: "pairMine"; first: number; second: number; shared: number; needs: number }
  | { kind: "set"; count: number; ways?: number }
  | { kind: "total"; left: number; fewest: number; most: number }
  | { kind: "guess"; risk: number; exact: boolean };

export type Verdict = "proven" | "forcedGuess" | "needlessGuess";

export interface Judgement {
  /** The others risk nothing. */
  verdict: Verdict | "start" | "flag" | "undo";
  risk: number;
  exact: boolean;
  safeTile?: Tile;
  cleared: number;
}

export interface ListedMove {
  millis: number;
  action: Action;
  tile?: Tile;
}

export type Score = [tags: [string, string][], moves: ListedMove[], judgements: Judgement[]];

export type BoardError =
  | { kind: "width" | "height"; found: number }
  | { kind: "tooSmall"; tiles: number }
  | { kind: "mineCount"; found: number; most: number }
  | { kind: "noSafeTile" | "repeatedMine" }
  | { kind: "noSuchTile" | "notSafe"; tile: Tile };

export type Problem =
  | { kind: "empty" | "tooLarge" | "tooMuchWork" | "unrecognised" | "binaryReplay" }
  | { kind: "tathamSeed" | "damaged" | "several" | "timeOrder" }
  | { kind: "newerVersion"; found: number }
  | { kind: "missing"; field: string }
  | { kind: "badValue" | "badLine" | "badCharacter"; found: string }
  | { kind: "rowLength" | "rowCount" | "dataLength" | "mineCount"; found: number; expected: number }
  | { kind: "wrongNumber"; tile: Tile; found: number; expected: number }
  | { kind: "board"; error: BoardError }
  | { kind: "illegalMove"; number: number; refusal: Refusal };

export interface ReadError {
  line?: number;
  problem: Problem;
}

export type PuzzleError =
  { kind: "impossible" | "nothingToProve" | "tooTangled" } | { kind: "unprovenFlag"; tile: Tile };

export type OpenError = { read: ReadError } | { puzzle: PuzzleError };

export interface Loss {
  kind: "start" | "opened" | "flags" | "moves" | "undos" | "wastedClicks" | "tags" | "shownMines";
}

export interface WriteError {
  kind: "needsLayout" | "holes" | "startsMidGame" | "illegalMove" | "tathamLimits";
}

/** One function for each kind in a tagged union, so that a missing kind fails type checking. */
export type ByKind<Union extends { kind: string }, Result = string> = {
  [Kind in Union["kind"]]: (value: Union & { kind: Kind }) => Result;
};

export function byKind<Union extends { kind: string }, Result>(
  table: ByKind<Union, Result>,
  value: Union,
): Result {
  return table[value.kind as Union["kind"]](value);
}

export function hasNews(report: Report, ...kinds: News["kind"][]): boolean {
  return report.news.some((news) => kinds.includes(news.kind));
}

// What scripts and host pages get. These are released shapes: add fields, and never change one.
// They are written by hand for that reason, and the type checker holds Rust to them.

/** In units from the arena's top left, with y down. */
export type Place = [x: number, y: number];

export interface TerritoryState {
  status: "ready" | "playing" | "cleared" | "lost";
  phase: "on-path" | "pushing" | "back";
  /** A run has begun, and waits. */
  paused: boolean;
  /** Whether a record is being watched. */
  replay: boolean;
  /** From 1. For a daily stage or a typed arena, the one whose enemies it has. */
  stage: number;
  seed: number;
  /** Sixty to a second of play. */
  tick: number;
  lives: number;
  score: number;
  /** The percentage that clears the stage. */
  goal: number;
  /** Areas, in square units. */
  total: number;
  claimed: number;
  /** The corners of the free land, clockwise. */
  boundary: Place[];
  /** The corners of the cut, from its start to the player. Empty between cuts. */
  path: Place[];
  player: Place;
  /** Its centre. This alone need not be whole. */
  boss: Place;
  /** Why an embed shows no arena, in the reader's language. */
  error?: string;
  /** Likewise, a bad parameter, in spite of which there is a game. */
  warning?: string;
}

export interface TerritoryEventDetails {
  ready: TerritoryState;
  /** A cut has claimed land. */
  move: TerritoryState;
  /** A life is lost. */
  hit: TerritoryState;
  won: TerritoryState;
  lost: TerritoryState;
}

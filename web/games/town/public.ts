// What scripts and host pages get. These are released shapes: add fields, and never change one.
// They are written by hand for that reason, and the type checker holds Rust to them.

/** Cards and workplaces are given by their ids, and seats from 0. */
export interface TownState {
  status: "playing" | "finished";
  round: number;
  phase: "sending" | "resolving" | "round-end" | "result";
  /** For each worker, in this round. */
  wage: number;
  household: number;
  /** The seats that the game waits for. */
  awaited: number[];
  players: TownPlayer[];
  /** The public workplaces, with the buildings that were sold. */
  workplaces: string[];
  /** Whose hand this window shows. */
  seat?: number;
  hand: string[];
  /** Each is `hidden` to all but the player who looks at them. */
  revealed: string[];
  /** These two come at the end. */
  winners?: number[];
  results?: TownResult[];
  /** Why an embed shows no game, in the reader's language. */
  error?: string;
  /** Likewise, a bad parameter, in spite of which there is a game. */
  warning?: string;
}

export interface TownPlayer {
  name: string;
  computer: boolean;
  cash: number;
  /** How many are in the hand. */
  cards: number;
  workers: number;
  /** Those who can still be sent in this round. */
  available: number;
  tokens: number;
  unpaid: number;
  buildings: string[];
}

/** All in points. `penalty` is subtracted. */
export interface TownResult {
  cash: number;
  buildings: number;
  tokens: number;
  bonus: number;
  penalty: number;
  total: number;
}

export interface TownMoveDetail extends TownState {
  /** The seat that moved. */
  by: number;
}

export interface TownEventDetails {
  ready: TownState;
  move: TownMoveDetail;
  ended: TownState;
  won: TownState;
  lost: TownState;
}

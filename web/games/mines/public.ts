// What scripts and host pages get. These are released shapes: add fields, and never change one.
// They are written by hand for that reason, and the type checker holds Rust to them.

export interface GameState {
  status: "ready" | "playing" | "won" | "lost";
  width: number;
  height: number;
  /** The total. */
  mines: number;
  /** The position: `.` closed, `F` flag, `0`-`8` open, `-` no tile, `X` hit, `*` mine shown. */
  rows: string[];
  seconds: number;
  /** Why an embed shows no board, in the reader's language. */
  error?: string;
  /** Likewise, a bad parameter or size in whose place the game took a default. */
  warning?: string;
}

export interface MoveDetail extends GameState {
  move: "open" | "flag" | "chord" | "undo";
  tile?: [x: number, y: number];
}

export interface EventDetails {
  ready: GameState;
  move: MoveDetail;
  won: GameState;
  lost: GameState;
  solved: GameState;
}

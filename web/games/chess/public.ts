// What scripts and host pages get. These are released shapes: add fields, and never change one.
// They are written by hand for that reason, and the type checker holds Rust to them.

export interface ChessState {
  /** With `threefold` and `fifty-moves` the game goes on, unless a player claims the draw. */
  status:
    | "playing"
    | "threefold"
    | "fifty-moves"
    | "checkmate"
    | "stalemate"
    | "dead"
    | "fivefold"
    | "seventy-five-moves"
    | "resigned"
    | "agreed"
    | "claimed"
    | "timeout"
    | "abandoned";
  /** The position on the board. */
  fen: string;
  /** The main line, in SAN. */
  moves: string[];
  /** How many moves lead to the position on the board. */
  ply: number;
  /** `1-0`, `0-1`, `1/2-1/2` or `*`. */
  result: string;
  /** Whether it is a puzzle that has been solved. */
  solved: boolean;
  /** Why an embed shows no board, in the reader's language. */
  error?: string;
  /** Likewise, a bad parameter or a bad move, in spite of which there is a board. */
  warning?: string;
}

export interface ChessMoveDetail extends ChessState {
  /** In SAN, or `undo`. */
  move: string;
  /** Who made it. */
  color?: "white" | "black";
}

export interface ChessEventDetails {
  ready: ChessState;
  move: ChessMoveDetail;
  ended: ChessState;
  won: ChessState;
  lost: ChessState;
  solved: ChessState;
}

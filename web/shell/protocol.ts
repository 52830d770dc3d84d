// The messages between <iso-mines> and its frame. docs/embedding.md describes them.
// A cached embed.js meets newer games: add types and fields, and never change one.

export const PROTOCOL = 1;

export const COLOURS = ["background", "accent", "closed", "open"] as const;

export interface GameState {
  status: "ready" | "playing" | "won" | "lost";
  width: number;
  height: number;
  /** The total. */
  mines: number;
  /** The position: `.` closed, `F` flag, `0`-`8` open, `-` no tile, `X` hit, `*` mine shown. */
  rows: string[];
  seconds: number;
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

export interface Look {
  theme: "light" | "dark";
  colours: Partial<Record<(typeof COLOURS)[number], string>>;
}

/** What a frame could not put into storage. Opaque to the host. */
export type Kept = Record<string, string>;

export type Call = { method: "newGame" | "state" } | { method: "load"; text: string };

export type HostMessage =
  | { type: "init"; look?: Look; kept?: Kept }
  | { type: "look"; look: Look }
  | ({ type: "call"; id: number } & Call);

export type GameMessage =
  | { type: "hello" }
  | { type: "keep"; kept: Kept }
  | { type: "event"; name: keyof EventDetails; detail: GameState }
  | { type: "reply"; id: number; state?: GameState; error?: string }
  | { type: "failed"; error: string };

export function post(to: Window, origin: string, message: HostMessage | GameMessage): void {
  // An opaque origin cannot be named as a target.
  to.postMessage({ isomines: PROTOCOL, ...message }, origin === "null" ? "*" : origin);
}

export function isFrom(event: MessageEvent, source: Window | null, origin: string): boolean {
  return event.source === source && event.origin === origin && event.data?.isomines === PROTOCOL;
}

// The messages between a game's element and its frame. docs/embedding.md describes them.
// A cached embed.js meets newer games: add types and fields, and never change one.

export const PROTOCOL = 1;

export interface Look {
  theme: "light" | "dark";
  /** By the names in the game's descriptor. */
  colours: Record<string, string | undefined>;
}

/** What a frame could not put into storage. Opaque to the host. */
export type Kept = Record<string, string>;

export type Call = { method: "newGame" | "state" } | { method: "load"; text: string };

export type HostMessage =
  | { type: "init"; look?: Look; kept?: Kept }
  | { type: "look"; look: Look }
  | ({ type: "call"; id: number } & Call);

/** `State` is what the game's `state()` gives. */
export type GameMessage<State = unknown> =
  | { type: "hello" }
  | { type: "keep"; kept: Kept }
  | { type: "event"; name: string; detail: State }
  | { type: "reply"; id: number; state?: State; error?: string }
  | { type: "failed"; error: string };

export function post(to: Window, origin: string, message: HostMessage | GameMessage): void {
  // An opaque origin cannot be named as a target.
  to.postMessage({ isomines: PROTOCOL, ...message }, origin === "null" ? "*" : origin);
}

export function isFrom(event: MessageEvent, source: Window | null, origin: string): boolean {
  return event.source === source && event.origin === origin && event.data?.isomines === PROTOCOL;
}

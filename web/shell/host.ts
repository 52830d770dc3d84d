// The game's end of the protocol. It talks only to its parent, at the origin that the URL names.

import {
  type Call,
  type GameMessage,
  type HostMessage,
  isFrom,
  type Look,
  post,
} from "./protocol.ts";
import type { Store } from "./storage/store.ts";

/** A host that never answers must not keep the game from starting. */
const INIT_TIMEOUT_MILLIS = 1000;
const ORIGIN = /^(null|https?:\/\/[\w.:[\]-]+)$/;

/** What a game does for its host. */
export interface Hosted {
  state(): unknown;
  newGame(): void;
  /** Returns what is wrong with the text, in words. */
  load(text: string): Promise<string | undefined>;
}

export interface Host {
  /** False on a page of its own, where there is nobody to tell. */
  isPresent: boolean;
  tell(message: GameMessage): void;
  /** Resolves once the host has given its look, and what it kept for us. */
  greet(store: Store, onLook: (look: Look) => void): Promise<void>;
  /** Answers the host's calls from now on, and tells it that the game is ready. */
  serve(game: Hosted): void;
}

export function createHost(namedOrigin = ""): Host {
  const isPresent = ORIGIN.test(namedOrigin) && parent !== window;

  function tell(message: GameMessage): void {
    if (isPresent) post(parent, namedOrigin, message);
  }

  function listen(listener: (message: HostMessage) => void): void {
    addEventListener("message", (event) => {
      if (isPresent && isFrom(event, parent, namedOrigin)) listener(event.data);
    });
  }

  async function greet(store: Store, onLook: (look: Look) => void): Promise<void> {
    if (!isPresent) return;
    store.onTrouble(({ kind }) => {
      if (kind !== "setAside") tell({ type: "keep", kept: store.kept });
    });
    await new Promise<void>((resolve) => {
      setTimeout(resolve, INIT_TIMEOUT_MILLIS);
      listen((message) => {
        if ("look" in message && message.look) onLook(message.look);
        if (message.type !== "init") return;
        for (const [key, text] of Object.entries(message.kept ?? {})) {
          store.kept[key] = String(text);
        }
        resolve();
      });
      tell({ type: "hello" });
    });
  }

  function serve(game: Hosted): void {
    if (!isPresent) return;
    // One call at a time, in the order in which they came, though `load` may have to wait.
    let queue = Promise.resolve();
    listen((message) => {
      if (message.type !== "call") return;
      queue = queue.then(async () => {
        tell({ type: "reply", id: message.id, ...(await answer(message, game)) });
      });
    });
    tell({ type: "event", name: "ready", detail: game.state() });
  }

  return { isPresent, tell, greet, serve };
}

async function answer(call: Call, game: Hosted): Promise<{ state: unknown } | { error: string }> {
  try {
    if (call.method === "newGame") {
      game.newGame();
    } else if (call.method === "load") {
      const error = await game.load(String(call.text));
      if (error) return { error };
    } else if (call.method !== "state") {
      return { error: `unknown method: ${call.method}` };
    }
    return { state: game.state() };
  } catch (thrown) {
    // As if it were uncaught, so that a panic still stops the page.
    reportError(thrown);
    return { error: String(thrown) };
  }
}

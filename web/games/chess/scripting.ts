// The game as other scripts meet it: `window.isomines`, and the host page's calls and events.

import type { Square } from "bridge/chess";
import type { Hosted } from "../../shell/host.ts";
import { hasKind } from "../../shell/tagged.ts";
import { openInput } from "./opening.ts";
import type { Page, Show } from "./page.ts";
import type { ChessEventDetails, ChessState } from "./public.ts";
import { ownSide, squareNamed, winnerOf } from "./squares.ts";
import { denialText, faultText, openErrorText } from "./words/errors.ts";

interface Point {
  x: number;
  y: number;
}

export interface Scripting {
  api: {
    state(): ChessState;
    locate(name: string): Point;
    choices(): string[];
    play(text: string): ChessState;
  };
  hosted: Hosted;
  tellHost: Show;
}

export function createScripting(page: Page, centreOf: (square: Square) => Point): Scripting {
  const { rust, run, host, words } = page;
  let [badParameter] = page.address.badParameters.map(words.badParameter);
  /** Of the text that is open now. */
  let fault: string | undefined;

  function state(): ChessState {
    const { broken } = page.latest();
    if (broken) {
      const error = openErrorText(words, broken);
      return { status: "playing", fen: "", moves: [], ply: 0, result: "*", solved: false, error };
    }
    const warning = badParameter ?? fault;
    return { ...rust.snapshot(), ...(warning && { warning }) };
  }

  function locate(name: string): Point {
    const square = squareNamed(String(name));
    if (square === undefined) throw new Error(`"${name}" is not a square`);
    return centreOf(square);
  }

  function play(text: string): ChessState {
    const denial = run(() => rust.play(String(text)));
    if (denial) throw new Error(denialText(words, denial));
    return state();
  }

  function emit<Name extends keyof ChessEventDetails>(
    name: Name,
    detail: ChessEventDetails[Name],
  ): void {
    host.tell({ type: "event", name, detail });
  }

  const tellHost: Show = (report) => {
    const { news, result } = report;
    for (const item of news) {
      if (item.kind === "began") fault = undefined;
      if (item.kind === "faulty") fault = faultText(words, item.fault);
      if (item.kind === "badParameter") badParameter ??= words.badParameter(item.parameter);
      if (item.kind === "moved" && host.isPresent) {
        emit("move", { ...state(), move: item.san, color: item.color });
      }
    }
    if (hasKind(news, "tookBack")) emit("move", { ...state(), move: "undo" });
    if (hasKind(news, "solved")) emit("solved", state());
    if (!hasKind(news, "ended")) return;
    emit("ended", state());
    const [winner, own] = [winnerOf(result), ownSide(report)];
    if (winner && own) emit(winner === own ? "won" : "lost", state());
  };

  return {
    api: { state, locate, choices: () => run(rust.choices), play },
    hosted: {
      state,
      newGame: () => page.command("newGame"),
      load: (text) => openInput(page, text),
    },
    tellHost,
  };
}

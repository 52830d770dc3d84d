// The game as other scripts meet it: `window.isomines`, and the host page's calls and events.

import type { Hosted } from "../../shell/host.ts";
import { hasKind } from "../../shell/tagged.ts";
import { openInput } from "./opening.ts";
import type { Page, Show } from "./page.ts";
import type { EventDetails, GameState } from "./public.ts";
import { addressProblemText } from "./words/errors.ts";

export interface Scripting {
  api: { state(): GameState; locate(column: number, row: number): { x: number; y: number } };
  hosted: Hosted;
  tellHost: Show;
}

export function createScripting(
  page: Page,
  fitCanvas: () => void,
  whyBroken: () => string | undefined,
): Scripting {
  const { rust, host, board, words } = page;
  let [warning] = page.address.badParameters.map(words.badParameter);

  function state(): GameState {
    const error = whyBroken();
    if (error === undefined) return { ...rust.snapshot(), ...(warning && { warning }) };
    return { status: "ready", width: 0, height: 0, mines: 0, rows: [], seconds: 0, error };
  }

  function locate(column: number, row: number): { x: number; y: number } {
    // A panel may have opened since the last frame.
    page.run(fitCanvas);
    const { x, y } = rust.locate(column, row);
    const { left, top } = board.getBoundingClientRect();
    return { x: x + left, y: y + top };
  }

  function emit<Name extends keyof EventDetails>(name: Name, detail: EventDetails[Name]): void {
    host.tell({ type: "event", name, detail });
  }

  const tellHost: Show = ({ game, news, problems }) => {
    const bad = problems.find(({ kind }) => kind === "badParameter" || kind === "badSize");
    if (bad) warning ??= addressProblemText(words, bad);
    // The school is no part of what the host has put on its page.
    if (!host.isPresent || game.isExercise || !hasKind(news, "moved", "answered")) return;
    const now = state();
    for (const item of news) {
      if (item.kind === "moved") emit("move", { ...now, move: item.action, tile: item.tile?.at });
      if (item.kind === "answered" && item.answer.kind === "right") {
        emit("move", { ...now, move: item.answer.mine ? "flag" : "open", tile: item.tile });
      }
    }
    if (hasKind(news, "ended")) emit(game.status === "won" ? "won" : "lost", now);
    if (hasKind(news, "answered") && game.status === "won") emit("solved", now);
  };

  return {
    api: { state, locate },
    hosted: {
      state,
      newGame: () => page.command("newGame"),
      load: async (text) => (await openInput(page, text))?.message,
    },
    tellHost,
  };
}

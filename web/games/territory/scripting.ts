// The game as other scripts meet it: `window.isomines`, and the host page's calls and events.

import type { Hosted } from "../../shell/host.ts";
import { openInput } from "./opening.ts";
import type { Page, Show } from "./page.ts";
import type { TerritoryEventDetails, TerritoryState } from "./public.ts";
import { openErrorText } from "./words/errors.ts";

export interface Scripting {
  api: { state(): TerritoryState; record(): string };
  hosted: Hosted;
  tellHost: Show;
}

export function createScripting(page: Page): Scripting {
  const { rust, host, words } = page;
  let [warning] = page.address.badParameters.map(words.badParameter);

  function state(): TerritoryState {
    const { broken, status, isGoing, replay } = page.latest();
    return {
      ...rust.snapshot(),
      paused: status === "playing" && !isGoing,
      replay: replay !== undefined,
      ...(broken && { error: openErrorText(words, broken) }),
      ...(warning && { warning }),
    };
  }

  function emit(name: keyof TerritoryEventDetails): void {
    if (host.isPresent) host.tell({ type: "event", name, detail: state() });
  }

  const tellHost: Show = ({ news, status, replay }) => {
    for (const item of news) {
      if (item.kind === "badParameter") warning ??= words.badParameter(item.parameter);
      // Watching is not playing.
      if (replay) continue;
      if (item.kind === "captured") emit("move");
      if (item.kind === "hit") emit("hit");
      if (item.kind === "ended") emit(status === "cleared" ? "won" : "lost");
    }
  };

  return {
    api: { state, record: rust.record },
    hosted: {
      state,
      newGame: () => page.command("again"),
      load: (text) => openInput(page, text),
    },
    tellHost,
  };
}

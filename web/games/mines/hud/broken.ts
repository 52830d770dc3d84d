// An embed whose game cannot be read. It shows why, and nothing else: its post speaks of one board.

import { byId, html } from "../../../shell/dom.ts";
import type { Page, Show } from "../page.ts";
import { addressProblemText } from "./warnings.ts";

export interface Broken {
  show: Show;
  /** Undefined while there is a game. */
  message(): string | undefined;
}

/** `gameError` is as for the warnings. */
export function buildBroken({ words, latest }: Page, gameError?: string): Broken {
  const notice = html("div", { id: "broken", role: "alert" });

  function message(): string | undefined {
    const { broken } = latest().game;
    return broken && addressProblemText(words, broken, gameError);
  }

  const show: Show = () => {
    const cause = message();
    byId("game").classList.toggle("broken", cause !== undefined);
    if (cause === undefined) {
      notice.remove();
    } else if (!notice.isConnected) {
      notice.replaceChildren(html("b", {}, words.cannotShow), html("p", {}, cause));
      byId("game").append(notice);
    }
  };
  return { show, message };
}

// The box around the canvas: what a screen reader calls it, and its focus.

import { makeApplication } from "../../../shell/canvas/application.ts";
import { hasKind } from "../../../shell/tagged.ts";
import type { Page, Show } from "../page.ts";
import { isOver, nameOf } from "../words/situation.ts";

export function buildBoard({ board, words }: Page): Show {
  makeApplication(board, words.keysInBrief);
  return (report) => {
    const { title, isGoing, replay, news, pace } = report;
    board.setAttribute("aria-label", `${words.territory}: ${nameOf(words, title)}`);
    board.classList.toggle("steering", isGoing && !replay);
    board.classList.toggle("over", isOver(report));
    // Step by step, a screen reader's user may be playing by the buttons.
    const isOnButtons = pace === "step" && document.activeElement?.closest(".pad, .second");
    if (hasKind(news, "started") && !isOnButtons) board.focus({ preventScroll: true });
  };
}

/** The board pauses when it loses the focus, so a button that is used during a run leaves it there. */
export function leavingFocus<Control extends HTMLElement>(control: Control): Control {
  control.addEventListener("mousedown", (event) => event.preventDefault());
  return control;
}

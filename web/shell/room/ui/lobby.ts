// The room's panel over the board: until the game begins, and later on request. It is no modal, so
// that it can go by itself and the alerts stay in reach.

import { byId, html } from "../../dom.ts";
import { button } from "../../ui/controls.ts";
import type { Panel } from "./panel.ts";
import type { View, VisitPage } from "./view.ts";

export interface Lobby {
  show(view: View): void;
  /** During a game. */
  open(): void;
  close(): void;
}

export function buildLobby(page: VisitPage, panel: Panel): Lobby {
  const title = html("h2", { id: "lobby-title" });
  const dismisser = button(page.words.close, dismiss);
  const heading = html("div", { class: "heading" }, title, dismisser);
  const card = html("div", {}, heading, html("div", { class: "content" }, panel.element));
  const cover = html("section", { id: "lobby", "aria-labelledby": "lobby-title" }, card);
  let isAskedFor = false;
  let latest: View | undefined;
  let couldJoin = false;

  function setCovering(isCovering: boolean): void {
    if (isCovering === cover.isConnected) return;
    for (const part of document.querySelectorAll<HTMLElement>("#game > div:not(#alerts, [role])")) {
      part.inert = isCovering;
    }
    if (isCovering) byId("game").append(cover);
    else cover.remove();
    if (!document.hasFocus()) return;
    if (isCovering) panel.focus();
    else if (document.activeElement === document.body) page.board.focus({ preventScroll: true });
  }

  function dismiss(): void {
    if (!isAskedFor) return;
    isAskedFor = false;
    setCovering(false);
  }

  cover.addEventListener("click", ({ target }) => target === cover && dismiss());
  cover.addEventListener("keydown", (event) => {
    // A name's letters are not the game's keys.
    event.stopPropagation();
    if (event.key === "Escape") dismiss();
  });

  return {
    show(view) {
      const { phase, game, canJoin } = view;
      latest = view;
      const isWaiting = phase !== "playing" || game.unplayable !== undefined;
      if (isWaiting || canJoin !== couldJoin) isAskedFor = canJoin && !isWaiting;
      // Whoever may still join a race must not see its board by the way.
      cover.classList.toggle("opaque", canJoin && !isWaiting);
      if (isWaiting || isAskedFor) panel.show(view);
      title.textContent = game.label;
      dismisser.hidden = isWaiting;
      setCovering(isWaiting || isAskedFor);
      if (canJoin && !couldJoin && cover.isConnected && document.hasFocus()) panel.focus();
      couldJoin = canJoin;
    },
    open() {
      isAskedFor = true;
      if (latest) panel.show(latest);
      setCovering(true);
    },
    close: () => setCovering(false),
  };
}

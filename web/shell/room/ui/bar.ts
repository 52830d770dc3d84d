// Beside the game: whether the room is connected and the last move delivered, and Rematch.

import { byId, html } from "../../dom.ts";
import { button, setAvailable } from "../../ui/controls.ts";
import type { RoomWords } from "../words/en.ts";
import type { Controls, View, VisitPage } from "./view.ts";

const SETTLE_MILLIS = 500;

export interface Bar {
  status: HTMLElement;
  /** Rematch, Join or Play here. It is hidden while there is none. */
  offer: HTMLElement;
  show(view: View): void;
  close(): void;
}

interface Offer {
  label: string;
  /** None while it waits for others. */
  take?(): void;
}

export function buildBar(
  page: VisitPage,
  words: RoomWords,
  controls: Controls,
  showPanel: () => void,
): Bar {
  const text = html("span");
  const status = button(html("i", { class: "dot" }), showPanel, "room-status");
  status.append(html("span", { class: "unseen" }, `${words.room}: `), text);
  let offer: Offer | undefined;
  let offeredAt = 0;
  const offerer = button("", () => {
    // Rematch can turn into Start between the halves of a double click.
    if (offer?.take === controls.start && performance.now() - offeredAt < SETTLE_MILLIS) return;
    offer?.take?.();
  });
  // A voice of its own, so that it and the game's narrator do not cut each other short.
  const voice = html("p", { class: "unseen", role: "status" });
  byId("game").append(voice);
  let latest: View | undefined;
  let wasTroubled = false;

  function offerIn(view: View): Offer | undefined {
    const { own, seats, game, phase } = view;
    if (view.isElsewhere) return { label: words.playHere, take: controls.playHere };
    if (view.canJoin && phase === "playing") return { label: words.join, take: showPanel };
    if (own === undefined || phase !== "playing" || !game.isOver) return undefined;
    if (view.canStart) return { label: words.startWithout, take: controls.start };
    if (seats[own]?.isReady) return { label: words.rematchAsked };
    const isAsked = seats.some(({ isReady }) => isReady);
    return { label: isAsked ? words.acceptRematch : words.rematch, take: controls.rematch };
  }

  function show(view: View): void {
    const before = latest;
    latest = view;
    const { delivery, own, seats, names } = view;
    const isSlow = delivery === "sending" && view.isOverdue;
    const isTroubled = isSlow || delivery === "offline" || delivery === "unsent";
    const isWatching = own === undefined && delivery === "connected";
    text.textContent = words.deliveries[isSlow ? "slow" : isWatching ? "watching" : delivery];
    const isSound = delivery === "connected" || delivery === "delivered";
    status.dataset.state = isTroubled ? "trouble" : isSound ? "sound" : "busy";

    offer = offerIn(view);
    if (offer?.label !== offerer.textContent) offeredAt = performance.now();
    if (!offer && document.activeElement === offerer) page.board.focus({ preventScroll: true });
    offerer.hidden = !offer;
    offerer.textContent = offer?.label ?? "";
    offerer.classList.toggle("primary", offer?.take !== undefined);
    setAvailable(offerer, offer?.take !== undefined);

    const news: string[] =
      isTroubled === wasTroubled
        ? []
        : [`${words.room}: ${isTroubled ? text.textContent : words.deliveries.connected}.`];
    wasTroubled = isTroubled;
    for (const [seat, { name, isReady }] of seats.entries()) {
      const earlier = before?.seats[seat];
      if (seat === own || !before?.isOnline) continue;
      if (name && !earlier?.name) news.push(words.joined(name));
      const isPlaying = view.phase === "playing" && before.phase === "playing";
      if (isPlaying && isReady && !earlier?.isReady)
        news.push(words.wantsRematch(names[seat] ?? ""));
    }
    if (news.length > 0) voice.textContent = news.join(" ");
  }

  return {
    status,
    offer: offerer,
    show,
    close: () => voice.remove(),
  };
}

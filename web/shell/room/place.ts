// Where a reload finds the room again, and how the tab calls its player back.

import { ownWindow } from "../framing.ts";
import { lastRoomSlot, type RoomPage } from "./doorway.ts";

/** With no link, the page is its own again. An embed leaves its post's address alone. */
export function rememberRoom(page: RoomPage, link: string | undefined): void {
  const outer = ownWindow();
  const { game } = page.address;
  const ownFragment = game === undefined ? "" : `game=${encodeURIComponent(game)}`;
  if (!outer && link) lastRoomSlot(page).write({ link });
  if (!outer && !link) lastRoomSlot(page).remove();
  for (const { location, history } of outer ? [window, outer] : []) {
    const url = new URL(location.href);
    url.hash = link ? `room=${link}` : ownFragment;
    history.replaceState(history.state, "", url);
  }
}

/** Returns the way to put a call before the tab's title, or to take it off. A post's is not ours. */
export function createTitle(): (call?: string) => void {
  const titled = ownWindow()?.document;
  const plain = titled?.title ?? "";
  return (call) => {
    const title = call ? `● ${call} · ${plain}` : plain;
    if (titled && titled.title !== title) titled.title = title;
  };
}

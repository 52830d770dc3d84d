// Whose page the game is in: its own, or someone else's.

import { playPageOf } from "./urls.ts";

/** The window whose address and title the reader sees. Undefined in an embed. */
export function ownWindow(): Window | undefined {
  const playPage = playPageOf(location.href).href.replace(/\/$/, "");
  // A frame has no `frameElement` in a page of another origin.
  const framer = frameElement?.ownerDocument.URL.replace(/(\/(index(\.html)?)?)?([?#].*)?$/, "");
  const outermost = framer === playPage ? parent : window;
  return outermost === top ? outermost : undefined;
}

/** So that a reload does not bring the parameter back. */
export function dropParameter(name: string): void {
  for (const { location, history } of [window, ownWindow() ?? window]) {
    const url = new URL(location.href);
    url.searchParams.delete(name);
    history.replaceState(history.state, "", url);
  }
}

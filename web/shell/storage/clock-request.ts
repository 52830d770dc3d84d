// A save has the time of its last move. A window that has shown the game since knows better.

import { PREFIX, withStorage } from "./store.ts";

/** A save is named here, for an instant. */
const KEY = `${PREFIX}clock-request`;

/** Has every other window that shows this save store its clock. */
export function requestClock(saveName: string): void {
  withStorage((storage) => {
    storage.setItem(KEY, saveName);
    storage.removeItem(KEY);
  });
}

export function onClockRequest(saveName: string, listener: () => void): void {
  addEventListener("storage", ({ key, newValue }) => {
    if (key === KEY && newValue === saveName) listener();
  });
}

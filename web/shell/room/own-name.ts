// The name that the player last gave, in any game's room.

import { html } from "../dom.ts";
import type { Slot, Store } from "../storage/store.ts";

/** The room cuts a longer one. */
const LONGEST_NAME = 24;

export function nameSlot(store: Store): Slot<{ name: string }> {
  return store.slot("room-name", { version: 1, isValid: ({ name }) => typeof name === "string" });
}

/** A sandboxed frame may not submit forms, so Enter is handled directly. */
export function nameField(store: Store, onEnter: () => void): HTMLInputElement {
  const field = html("input", {
    type: "text",
    value: nameSlot(store).read()?.name,
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
    enterkeyhint: "go",
  });
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    onEnter();
  });
  return field;
}

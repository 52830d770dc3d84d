// The field that shows and changes a pasted game's comment on one move.

import type { Opening } from "bridge/mines-inspector";
import { controlOf, fieldOf } from "../../../builder/fields.ts";
import type * as inspectorModule from "../inspector.ts";

export type Inspector = typeof inspectorModule;

/** Returns what to call with each new opening of the pasted text. */
export function editComments(
  form: HTMLFormElement,
  inspector: () => Inspector | undefined,
): (opening?: Opening) => void {
  const field = controlOf(form, "comment");
  let movesMade = 0;
  // This comes before the form's own listeners, which then read the changed text.
  field.addEventListener("input", () => {
    const changed = inspector()?.withComment(fieldOf(form, "game"), movesMade, field.value);
    if (changed !== undefined) controlOf(form, "game").value = changed;
  });
  return (opening) => {
    movesMade = opening?.movesMade ?? 0;
    const hasMoves = (opening?.moveCount ?? 0) > 0;
    field.disabled = !hasMoves;
    controlOf(form, "move").disabled = !hasMoves;
    // The record has the text without the space that was just typed.
    if (document.activeElement !== field) field.value = opening?.comment ?? "";
  };
}

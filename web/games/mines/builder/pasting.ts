// A pasted game: a whole fenced block is taken apart, and a replay takes a comment on each move.

import type { Opening } from "bridge/mines-inspector";
import { controlOf, fieldOf } from "../../../builder/fields.ts";
import { readFence } from "../../../embed/fence.ts";
import type * as inspectorModule from "../inspector.ts";
import { ANNOTATION_NAMES } from "../picture/annotations.ts";

export type Inspector = typeof inspectorModule;

const FENCED = /^(`{3,}|~{3,})mines\s*\n([\s\S]*?)\n\s*\1$/i;
/** What an earlier board had in these does not belong to the pasted one. */
const OF_ONE_BOARD = [...ANNOTATION_NAMES, "kind", "move", "caption", "explanation"];
const OF_THE_LOOK = ["view", "theme", "lang", "start"];

/** These listeners come before the form's own, which then read the changed fields. */
export function listenToPasting(
  form: HTMLFormElement,
  inspector: () => Inspector | undefined,
): void {
  const game = controlOf(form, "game");
  const comment = controlOf(form, "comment");

  game.addEventListener("input", () => {
    const { options } = readFence(FENCED.exec(game.value.trim())?.[2] ?? "");
    if (!options.game) return;
    const fields = [...OF_ONE_BOARD, ...OF_THE_LOOK.filter((name) => name in options), "game"];
    for (const name of fields) controlOf(form, name).value = options[name] ?? "";
  });

  comment.addEventListener("input", () => {
    const place = commentedOpening(form, inspector())?.movesMade ?? 0;
    game.value = inspector()?.withComment(game.value, place, comment.value) ?? game.value;
  });
}

function commentedOpening(form: HTMLFormElement, inspector?: Inspector): Opening | undefined {
  const options: Record<string, string> = {
    game: fieldOf(form, "game"),
    move: fieldOf(form, "commented") || "0",
  };
  return inspector?.openingOf((name) => options[name]);
}

export function showComment(form: HTMLFormElement, inspector?: Inspector): void {
  const opening = commentedOpening(form, inspector);
  for (const name of ["move", "commented", "comment"])
    controlOf(form, name).disabled = !opening?.moveCount;
  const comment = controlOf(form, "comment");
  // The record has the text without the space that was just typed.
  if (document.activeElement !== comment) comment.value = opening?.comment ?? "";
}

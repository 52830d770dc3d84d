// The field for typed moves and commands.

import type { Command } from "bridge/chess";
import { html } from "../../../shell/dom.ts";
import type { Page } from "../page.ts";
import { answerTo } from "./questions.ts";

/** Of each word's commands, the first that is on offer is meant. */
const COMMANDS: Record<string, Command[]> = {
  hint: ["hint"],
  undo: ["takeBack"],
  resign: ["resign"],
  draw: ["claimDraw", "acceptDraw", "offerDraw"],
  accept: ["acceptTakeBack", "acceptDraw"],
  decline: ["declineTakeBack", "declineDraw"],
  claim: ["claimWin", "claimDraw"],
  flip: ["rotate"],
  review: ["review", "nextMistake"],
  next: ["next"],
  back: ["previous"],
};

export function buildField(page: Page, note: (text: string) => void): HTMLInputElement {
  const { words, rust, run, latest } = page;
  const field = html("input", {
    type: "text",
    "aria-label": words.typeMove,
    placeholder: words.typeHere,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    maxlength: 40,
  });

  /** False if it was a move, and was not made. */
  function obey(text: string): boolean {
    const word = text.toLowerCase();
    const answer = answerTo(words, latest(), text.length > 1 ? word : text);
    if (answer) {
      note(answer);
    } else if (Object.hasOwn(COMMANDS, word)) {
      const command = COMMANDS[word]?.find((meant) => latest().offers.includes(meant));
      if (command) page.command(command);
      else note(words.notNow);
    } else if (word === "help" || word === "?") {
      page.showDialog("help");
    } else {
      return run(() => rust.play(text)) === undefined;
    }
    return true;
  }

  field.addEventListener("keydown", (event) => {
    if (event.key === "Escape") page.board.focus({ preventScroll: true });
    // An input method may give letters and digits in their wide forms.
    const text = field.value.normalize("NFKC").trim();
    if (event.key !== "Enter" || event.isComposing || !text) return;
    // Or it would also press the first button of a dialog that opens.
    event.preventDefault();
    if (obey(text)) field.value = "";
    else field.select();
  });
  return field;
}

// Level, mode, logic, the daily board and custom sizes.

import type { Level, Logic, Size } from "bridge/mines";
import { html } from "../../../shell/dom.ts";
import { inviteButton } from "../../../shell/room/ui/invite.ts";
import { byKind } from "../../../shell/tagged.ts";
import { button, labelled, select } from "../../../shell/ui/controls.ts";
import { closeDialog, outcomeLine, showDialog } from "../../../shell/ui/dialog.ts";
import type { Page } from "../page.ts";
import { type NewGameWords, withNewGameWords } from "../words/new-game.ts";
import { showInvite } from "./invite.ts";

/** Nine digits keep a number from wrapping on its way to Rust, which judges its range. */
const WHOLE_NUMBER = /^\d{1,9}$/;

function card(name: string, detail: string, onClick: () => void): HTMLElement {
  const made = button(html("b", {}, name), onClick, "card");
  made.append(html("small", {}, ` ${detail}`));
  return made;
}

function customFields(
  words: NewGameWords,
  current: Size,
  start: (size: Size) => void,
  warn: (text: string) => void,
): HTMLElement {
  const fields = (["width", "height", "mines"] as const).map((name) => ({
    name,
    input: html("input", { type: "text", inputmode: "numeric", name, value: current[name] }),
  }));

  function submit(): void {
    const size = { ...current };
    for (const { name, input } of fields) {
      // NFKC reads the full-width digits of a Japanese or Korean input method.
      const typed = input.value.normalize("NFKC").trim();
      if (!WHOLE_NUMBER.test(typed)) {
        warn(words.notANumber(words[name]));
        return;
      }
      size[name] = Number(typed);
    }
    start(size);
  }

  // A sandboxed frame may not submit forms, so the button and Enter are handled directly.
  for (const { input } of fields) {
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      submit();
    });
  }
  return html(
    "fieldset",
    { class: "custom" },
    html("legend", {}, words.custom),
    ...fields.map(({ name, input }) => labelled(words[name], input)),
    button(words.start, submit, "primary"),
  );
}

export function showNewGame(page: Page): void {
  const { rust, run, command, settings, latest, board } = page;
  const words = withNewGameWords(page.words);
  const { game } = latest();
  const outcome = outcomeLine();
  let mode = game.nextMode;
  let logic = game.nextLogic;

  function start({ width, height, mines }: Size): void {
    const error = run(() => rust.beginSized(width, height, mines, mode, logic));
    if (error) {
      outcome.warn(byKind(words.boardErrors, error));
      return;
    }
    settings.store({ mode });
    closeDialog(board);
  }

  const modes = select(
    settings.options.mode,
    (option) => words.modes[option],
    mode,
    (chosen) => {
      mode = chosen;
      showChoices();
    },
  );
  const logics = select(
    Object.keys(words.logics) as Logic[],
    (option) => words.logics[option],
    logic,
    (chosen) => {
      logic = chosen;
      showChoices();
    },
  );
  const note = html("p", { "aria-live": "polite" });

  function showChoices(): void {
    logics.disabled = mode === "classic";
    note.textContent = mode === "classic" ? words.modeNotes.classic : words.logicNotes[logic];
  }

  showChoices();
  const levels = (Object.keys(words.levels) as Level[]).map((level) => {
    const size = rust.sizeOf(level);
    const detail = words.sizeLine(size.width, size.height, size.mines);
    const made = card(words.levels[level], detail, () => start(size));
    made.setAttribute("aria-current", String(level === game.level));
    return made;
  });
  const { dailyLevel } = game;
  const daily = card(words.dailyBoard, words.dailyNote(words.levels[dailyLevel]), () => {
    run(() => rust.beginDaily(dailyLevel));
    closeDialog(board);
  });
  const addressBoard = button(words.ways.addressBoard, () => {
    command("addressBoard");
    closeDialog(board);
  });
  showDialog(
    words,
    words.newGame,
    game.offers.ways.includes("addressBoard") && addressBoard,
    html(
      "div",
      { class: "dealing" },
      labelled(words.mode, modes),
      labelled(words.logic, logics),
      note,
    ),
    html("div", { class: "grid" }, ...levels),
    daily,
    inviteButton(page, () => showInvite(page)),
    customFields(words, game.isExercise ? rust.sizeOf(dailyLevel) : game, start, outcome.warn),
    outcome.element,
  );
}

// Level, mode, the daily board and custom sizes.

import type { Level, Size } from "bridge/mines";
import { html } from "../../../shell/dom.ts";
import { inviteButton } from "../../../shell/room/ui/invite.ts";
import { byKind } from "../../../shell/tagged.ts";
import { button, labelled, select } from "../../../shell/ui/controls.ts";
import { closeDialog, outcomeLine, showDialog } from "../../../shell/ui/dialog.ts";
import type { Page } from "../page.ts";
import type { Words } from "../words/en.ts";
import { showInvite } from "./invite.ts";

/** Nine digits keep a number from wrapping on its way to Rust, which judges its range. */
const WHOLE_NUMBER = /^\d{1,9}$/;

function card(name: string, detail: string, onClick: () => void): HTMLElement {
  const made = button(html("b", {}, name), onClick, "card");
  made.append(html("small", {}, ` ${detail}`));
  return made;
}

function customFields(
  words: Words,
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
  const { words, rust, run, command, settings, latest, board } = page;
  const { game } = latest();
  const outcome = outcomeLine();
  let mode = game.nextMode;

  function start({ width, height, mines }: Size): void {
    const error = run(() => rust.beginSized(width, height, mines, mode));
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
    },
  );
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
    labelled(words.mode, modes),
    html("div", { class: "grid" }, ...levels),
    daily,
    inviteButton(page, () => showInvite(page)),
    customFields(words, game, start, outcome.warn),
    outcome.element,
  );
}

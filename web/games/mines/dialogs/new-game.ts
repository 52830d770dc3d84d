// Level, mode, the daily board and custom sizes.

import { html } from "../../../shell/dom.ts";
import { report } from "../../../shell/loop.ts";
import { changeSettings } from "../../../shell/storage/settings.ts";
import { button, labelled, select } from "../../../shell/ui/controls.ts";
import { closeDialog, outcomeLine, showDialog } from "../../../shell/ui/dialog.ts";
import { LEVELS, MODES, type Size } from "../report.ts";
import { newGame, nextMode, playDaily, sizeOf, wayToGiven } from "../session.ts";
import { boardError } from "../words/errors.ts";
import { words } from "../words/index.ts";

function card(name: string, detail: string, onClick: () => void): HTMLElement {
  const made = button(html("b", {}, name), onClick, "card");
  made.append(html("small", {}, ` ${detail}`));
  return made;
}

export function showNewGame(): void {
  let mode = nextMode();
  const outcome = outcomeLine();
  const start = (size: Size): void => {
    const error = newGame(size, mode);
    if (error) {
      outcome.warn(boardError(error));
      return;
    }
    changeSettings({ mode });
    closeDialog();
  };

  const levels = LEVELS.map((level) => {
    const made = card(words.levels[level], words.sizeLine(...sizeOf(level)), () =>
      start(sizeOf(level)),
    );
    made.setAttribute("aria-current", String(level === report.level));
    return made;
  });
  const dailyLevel = report.level ?? "casual";
  const daily = card(words.dailyBoard, words.dailyNote(words.levels[dailyLevel]), () => {
    playDaily(dailyLevel);
    closeDialog();
  });

  const names = ["width", "height", "mines"] as const;
  const inputs = names.map((name) =>
    html("input", { type: "text", inputmode: "numeric", name, value: report[name] }),
  );
  const fields = names.map((name, index) => labelled(words[name], inputs[index] as HTMLElement));
  // A sandboxed frame may not submit forms, so the button and Enter are handled directly.
  const startCustom = (): void => {
    // NFKC reads the full-width digits of a Japanese or Korean input method.
    const typed = inputs.map((input) => input.value.normalize("NFKC").trim());
    const bad = names.find((_, index) => !/^\d{1,9}$/.test(typed[index] ?? ""));
    if (bad) outcome.warn(words.notANumber(words[bad]));
    else start(typed.map(Number) as Size);
  };
  const custom = html(
    "fieldset",
    { class: "custom" },
    html("legend", {}, words.custom),
    ...fields,
    button(words.start, startCustom, "primary"),
  );
  for (const input of inputs) {
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      startCustom();
    });
  }

  const modes = select(
    MODES,
    (option) => words.modes[option],
    mode,
    (chosen) => {
      mode = chosen;
    },
  );
  const way = wayToGiven();
  const takeWay = (): void => {
    way?.take();
    closeDialog();
  };
  showDialog(
    words.newGame,
    way && button(way.label, takeWay),
    labelled(words.mode, modes),
    html("div", { class: "grid" }, ...levels),
    daily,
    custom,
    outcome.element,
  );
}

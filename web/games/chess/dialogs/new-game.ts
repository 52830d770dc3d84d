// Choosing the terms of a new game.

import type { Color, Opponent, Start, TimeControl } from "bridge/chess";
import { html } from "../../../shell/dom.ts";
import { button, labelled, select } from "../../../shell/ui/controls.ts";
import { closeDialog, showDialog } from "../../../shell/ui/dialog.ts";
import type { Page } from "../page.ts";
import { dialogWords } from "./words/words.ts";

/** Minutes, and seconds for each move. */
const CLOCKS = ["1+0", "3+2", "5+3", "10+0", "15+10", "30+0"];
const LEVELS = ["1", "2", "3", "4", "5", "6", "7", "8"];

export function clockName(clock?: TimeControl): string {
  return clock ? `${clock.initialMillis / 60_000}+${clock.incrementMillis / 1000}` : "";
}

function clockNamed(name: string): TimeControl | undefined {
  const [minutes, seconds = 0] = name.split("+").map(Number);
  if (!minutes) return undefined;
  return {
    initialMillis: Math.round(minutes * 60_000),
    incrementMillis: Math.round(seconds * 1000),
  };
}

/** A row of buttons, of which one is pressed. */
function choice<Value extends string>(
  legend: string,
  names: Record<Value, string>,
  chosen: Value,
  onChange: (value: Value) => void,
): HTMLElement {
  const values = Object.keys(names) as Value[];
  const buttons = values.map((value) =>
    button(names[value], () => {
      showPressed(value);
      onChange(value);
    }),
  );
  function showPressed(pressed: Value): void {
    for (const [index, made] of buttons.entries()) {
      made.setAttribute("aria-pressed", String(values[index] === pressed));
    }
  }
  showPressed(chosen);
  return html(
    "fieldset",
    {},
    html("legend", {}, legend),
    html("div", { class: "switch" }, ...buttons),
  );
}

export function showNewGame(page: Page, firstStart: Start = "standard"): void {
  const words = dialogWords(page);
  const { terms: current, board, offers } = page.latest();
  const terms = { ...current };
  if (firstStart === "shown") Object.assign(terms, { opponent: "computer", side: board.turn });
  let start = firstStart;

  const levelName = (level: string): string => `${level} · ${words.levelNames[Number(level) - 1]}`;
  const level = select(LEVELS, levelName, String(terms.level), (chosen) => {
    terms.level = Number(chosen);
  });
  const clocks = [...new Set(["", ...CLOCKS, clockName(terms.clock)])];
  const clockLabel = (name: string): string =>
    name ? words.clockName(...name.split("+")) : words.noClock;
  const clock = select(clocks, clockLabel, clockName(terms.clock), (chosen) => {
    terms.clock = clockNamed(chosen);
  });
  const starts = select(
    ["standard", "chess960", "shown"],
    (name) => words.starts[name],
    start,
    (chosen) => {
      start = chosen;
    },
  );

  function chooseOpponent(opponent: Opponent): void {
    terms.opponent = opponent;
    level.disabled = opponent !== "computer";
    clock.disabled = opponent === "none";
  }

  function begin(): void {
    page.run(() => page.rust.begin(terms, start));
    closeDialog(page.board);
  }

  function startOver(): void {
    page.command("newGame");
    closeDialog(page.board);
  }

  chooseOpponent(terms.opponent);
  const isPostsGame = page.address.game !== undefined && !offers.includes("addressGame");
  const dialog = showDialog(
    words,
    words.newGame,
    isPostsGame && firstStart !== "shown" && button(words.startPageGameOver, startOver),
    choice(words.opponent, words.opponents, terms.opponent, chooseOpponent),
    choice<Color>(words.side, words.sides, terms.side, (side) => {
      terms.side = side;
    }),
    html("div", { class: "row" }, labelled(words.levelLabel, level), labelled(words.clock, clock)),
    labelled(words.startFrom, starts),
    button(words.start, begin, "primary"),
  );
  dialog.classList.add("form-dialog");
}

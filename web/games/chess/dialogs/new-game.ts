// Choosing the terms of a new game.

import type { Color, Opponent, Start, Terms, TimeControl } from "bridge/chess";
import { html } from "../../../shell/dom.ts";
import { inviteButton, showInviteDialog } from "../../../shell/room/ui/invite.ts";
import { choice } from "../../../shell/ui/choice.ts";
import { button, labelled, select } from "../../../shell/ui/controls.ts";
import { closeDialog, showDialog } from "../../../shell/ui/dialog.ts";
import type { Page } from "../page.ts";
import { clockName } from "../words/clock.ts";
import type { DialogWords } from "./words/en.ts";
import { dialogWords } from "./words/words.ts";

/** Minutes, and seconds for each move. */
const CLOCKS = ["1+0", "3+2", "5+3", "10+0", "15+10", "30+0"];
const LEVELS = ["1", "2", "3", "4", "5", "6", "7", "8"];

function clockNamed(name: string): TimeControl | undefined {
  const [minutes, seconds = 0] = name.split("+").map(Number);
  if (!minutes) return undefined;
  return {
    initialMillis: Math.round(minutes * 60_000),
    incrementMillis: Math.round(seconds * 1000),
  };
}

/** It sets the clock of `terms`. */
function clockField(words: DialogWords, terms: Terms): HTMLSelectElement {
  const clocks = [...new Set(["", ...CLOCKS, clockName(terms.clock)])];
  const labelOf = (name: string): string =>
    name ? words.clockName(...name.split("+")) : words.noClock;
  return select(clocks, labelOf, clockName(terms.clock), (chosen) => {
    terms.clock = clockNamed(chosen);
  });
}

function startField(
  words: DialogWords,
  first: Start,
  onChange: (start: Start) => void,
): HTMLElement {
  return select(["standard", "chess960", "shown"], (name) => words.starts[name], first, onChange);
}

export function showInvite(page: Page): void {
  const words = dialogWords(page);
  const { terms: current, room } = page.latest();
  const terms = { ...current, clock: room?.clock ?? current.clock };
  let start: Start = "standard";
  const sides = choice<Color>(words.side, words.sides, terms.side, (side) => {
    terms.side = side;
  });
  const starts = startField(words, start, (chosen) => {
    start = chosen;
  });
  const fields = [
    sides,
    labelled(words.clock, clockField(words, terms)),
    labelled(words.startFrom, starts),
  ];
  showInviteDialog(page, fields, () => page.rust.roomTerms(terms, start));
}

export function showNewGame(page: Page, firstStart: Start = "standard"): void {
  const words = dialogWords(page);
  const { terms: current, board, offers, room } = page.latest();
  const terms = { ...current };
  if (room) terms.opponent = "computer";
  if (firstStart === "shown") Object.assign(terms, { opponent: "computer", side: board.turn });
  let start = firstStart;

  const levelName = (level: string): string => `${level} · ${words.levelNames[Number(level) - 1]}`;
  const level = select(LEVELS, levelName, String(terms.level), (chosen) => {
    terms.level = Number(chosen);
  });
  const clock = clockField(words, terms);
  const starts = startField(words, start, (chosen) => {
    start = chosen;
  });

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
    html(
      "div",
      { class: "wide" },
      inviteButton(page, () => showInvite(page)),
      button(words.start, begin, "primary"),
    ),
  );
  dialog.classList.add("form-dialog");
}

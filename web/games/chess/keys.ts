// The keyboard. Only the keys listed here are taken; Tab is never among them.

import type { Command } from "bridge/chess";
import { isForGame } from "../../shell/ui/game-keys.ts";
import { keyName } from "../../shell/ui/key-name.ts";
import { say } from "../../shell/ui/voice.ts";
import type { Cursor } from "./board/cursor.ts";
import { answerTo } from "./hud/questions.ts";
import type { Page } from "./page.ts";
import { allSquares, nameOf, roleOf } from "./squares.ts";

type KeyAction = () => void;

const COMMANDS: Record<string, Command> = {
  arrowleft: "previous",
  arrowright: "next",
  ",": "previous",
  ".": "next",
  home: "first",
  end: "last",
  v: "variation",
  m: "nextMistake",
  h: "hint",
  u: "takeBack",
  f: "rotate",
};
const QUESTIONS: Record<string, string> = { l: "last", c: "clocks", s: "pieces" };
const STEPS: Record<string, [number, number]> = {
  arrowup: [0, -1],
  arrowright: [1, 0],
  arrowdown: [0, 1],
  arrowleft: [-1, 0],
};
/** A held key repeats only where that cannot spoil a game. */
const REPEATING = /^(arrow|[,.]$)/;

/** `note` shows and speaks an answer. */
export function listenToKeys(
  page: Page,
  cursor: Cursor,
  field: HTMLElement,
  note: (text: string) => void,
): void {
  const { board, rust, run, command, latest, words } = page;

  function press(): void {
    cursor.showAt(cursor.square());
    run(() => rust.press(cursor.square()));
  }

  /** To the next of the player's pieces of that kind, or of the opponent's. */
  function jump(letter: string, isOpponents: boolean): void {
    const { pieces, canMove, turn, bottom } = latest().board;
    const isWhite = ((canMove ? turn : bottom) === "white") !== isOpponents;
    const wanted = isWhite ? letter.toUpperCase() : letter;
    const found = allSquares().filter((square) => pieces[square] === wanted);
    const next = found.find((square) => square > cursor.square()) ?? found[0];
    if (next === undefined) say(words.none);
    else cursor.showAt(next);
  }

  function cancel(): void {
    if (latest().offers.includes("cancel")) command("cancel");
    else cursor.hideAt(cursor.square());
  }

  /** Where there is nothing to play, left and right step through the game until the cursor shows. */
  function boardAction(name: string): KeyAction | undefined {
    const { activity, isInPlay, isSolved } = latest();
    const isToPlay = isInPlay || (activity === "puzzle" && !isSolved);
    const step = STEPS[name];
    if (step && (isToPlay || cursor.isShown() || step[0] === 0)) return () => cursor.step(...step);
    return name === " " || name === "enter" ? press : undefined;
  }

  function gameAction(name: string, withShift: boolean): KeyAction | undefined {
    const named = COMMANDS[name];
    const file = name === "i" && nameOf(cursor.square())[0];
    const answer = answerTo(words, latest(), QUESTIONS[name] ?? (file || name.replace(/\D/g, "")));
    if (named) return () => command(named);
    if (roleOf(name)) return () => jump(name, withShift);
    if (answer && name.length === 1) return () => note(answer);
    if (name === "/") return () => field.focus({ preventScroll: true });
    if (name === "?") return () => page.showDialog("help");
    return name === "escape" ? cancel : undefined;
  }

  addEventListener("keydown", (event) => {
    if (!isForGame(event, "input")) return;
    const name = keyName(event);
    const isOnBoard = event.target === board || event.target === document.body;
    const action = (isOnBoard && boardAction(name)) || gameAction(name, event.shiftKey);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat || REPEATING.test(name)) action();
  });
}

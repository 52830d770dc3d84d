// The keyboard. Only the keys listed here are taken; Tab is never among them.

import { isForGame } from "../../shell/ui/game-keys.ts";
import { keyName } from "../../shell/ui/key-name.ts";
import { DOUBLE_MILLIS } from "../../shell/ui/presses.ts";
import { showCursor } from "./hud/board.ts";
import { describeSurroundings } from "./hud/narrator.ts";
import type { Page } from "./page.ts";
import { toggleView } from "./view.ts";

export type KeyAction = (event: KeyboardEvent) => void;

/** A held key repeats only where that cannot spoil a game. */
const REPEATING = /^(arrow|[-+=]$)/;

/** `replayAction` gives what a key does in a replay, while one is shown. */
export function listenToKeys(
  page: Page,
  replayAction: (name: string) => KeyAction | undefined,
): void {
  const { board, command, control } = page;

  let lastOpenPress = -Infinity;
  let hasJustRestarted = false;

  function startAnew(): void {
    const { offers, room, activity } = page.latest().game;
    if (offers.otherGames && !room && activity !== "puzzle") command("newGame");
  }

  /** Space and Enter. The second half of a doubled press must not reach into the next game. */
  function open({ key, timeStamp }: KeyboardEvent): void {
    const hasEnded = page.latest().game.summary !== undefined;
    const isDoubled = timeStamp - lastOpenPress < DOUBLE_MILLIS;
    lastOpenPress = timeStamp;
    if (isDoubled && (hasEnded || hasJustRestarted)) return;
    hasJustRestarted = hasEnded && key === " ";
    if (hasJustRestarted) startAnew();
    else control("open");
  }

  /** These work while the board has focus. */
  const boardKeys: Record<string, KeyAction> = {
    arrowup: () => control("up"),
    arrowright: () => control("right"),
    arrowdown: () => control("down"),
    arrowleft: () => control("left"),
    " ": open,
    enter: open,
    f: () => control("flag"),
    q: () => control("question"),
    j: () => control("jump"),
    s: () => describeSurroundings(page),
  };

  /** These work anywhere in the game but a dialog. */
  const gameKeys: Record<string, KeyAction> = {
    h: () => command("hint"),
    o: () => command("odds"),
    u: () => command("undo"),
    p: () => command("pause"),
    n: startAnew,
    f2: startAnew,
    r: () => control("rotate"),
    v: () => toggleView(page),
    "+": () => control("zoomIn"),
    "=": () => control("zoomIn"),
    "-": () => control("zoomOut"),
    0: () => control("fit"),
    "?": () => page.showDialog("help"),
    escape: () => command("cancel"),
  };

  function actionFor(name: string, withShift: boolean, isOnBoard: boolean): KeyAction | undefined {
    if (name === "r" && withShift) return () => control("rotateBack");
    // In a replay, Shift leaves the arrows to the cursor, and a focused button keeps Space.
    const maySeek = !withShift && (isOnBoard || name !== " ");
    const seeking = maySeek ? replayAction(name) : undefined;
    const onBoard = isOnBoard ? boardKeys[name] : undefined;
    return seeking ?? onBoard ?? gameKeys[name];
  }

  addEventListener("keydown", (event) => {
    if (!isForGame(event, "select")) return;
    const name = keyName(event);
    const isOnBoard = event.target === board || event.target === document.body;
    const action = actionFor(name, event.shiftKey, isOnBoard);
    if (!action) return;
    event.preventDefault();
    if (event.repeat && !REPEATING.test(name)) return;
    if (isOnBoard) {
      board.focus({ preventScroll: true });
      showCursor(page);
    }
    action(event);
  });
}

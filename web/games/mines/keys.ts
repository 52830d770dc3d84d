// The keyboard. Only the keys listed here are taken; Tab is never among them.

import * as rust from "bridge";
import { parameters } from "../../shell/address.ts";
import { board } from "../../shell/canvas/surface.ts";
import { command, report, run } from "../../shell/loop.ts";
import { showHelp } from "./dialogs/help.ts";
import { toggleView } from "./dialogs/settings.ts";
import { describeSurroundings } from "./hud/narrator.ts";
import { replayKeys } from "./replay/panel.ts";
import { playAgain } from "./session.ts";

type Binding = rust.Command | (() => void);

/** These work while the board has focus. */
const BOARD_KEYS: Record<string, Binding> = {
  arrowup: "up",
  arrowright: "right",
  arrowdown: "down",
  arrowleft: "left",
  " ": "open",
  enter: "open",
  f: "flag",
  j: "jump",
  s: describeSurroundings,
};

/** These work anywhere in the game but a dialog. */
const GAME_KEYS: Record<string, Binding> = {
  h: "hint",
  o: "odds",
  u: "undo",
  p: "pause",
  n: () => parameters.kind === "play" && playAgain(),
  r: "rotate",
  v: toggleView,
  "+": "zoomIn",
  "=": "zoomIn",
  "-": "zoomOut",
  0: "fit",
  "?": showHelp,
  escape: "cancel",
};

/** A held key repeats only where that cannot spoil a game. */
const REPEATING = /^(arrow|[-+=]$)/;

/** With an input method or a non-Latin layout, the key's place stands in for its letter. */
function nameOf({ key, code }: KeyboardEvent): string {
  const unreadable = key === "Process" || key === "Unidentified" || /[^ -~]/.test(key);
  return (unreadable ? code.replace(/^Key|^Digit/, "") : key).toLowerCase();
}

function showCursor(): void {
  run(() => rust.setCursorVisible(document.activeElement === board));
}

function onKey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest("dialog, select")) return;
  const name = nameOf(event);
  const onBoard = target === board || target === document.body;
  const seeks = report.activity === "replay" && !event.shiftKey && (onBoard || name !== " ");
  const binding = (seeks && replayKeys[name]) || (onBoard && BOARD_KEYS[name]) || GAME_KEYS[name];
  if (!binding) return;
  event.preventDefault();
  if (event.repeat && !REPEATING.test(name)) return;
  if (onBoard) {
    board.focus({ preventScroll: true });
    showCursor();
  }
  if (typeof binding === "function") binding();
  else command(binding === "rotate" && event.shiftKey ? "rotateBack" : binding);
}

export function listenToKeys(): void {
  addEventListener("keydown", onKey);
  board.addEventListener("focus", () => board.matches(":focus-visible") && showCursor());
  // Later, since a blur can come in the middle of a report, when the focused control goes away.
  board.addEventListener("blur", () => queueMicrotask(showCursor));
}

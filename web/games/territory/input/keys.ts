// The keyboard. Keys that would scroll the page are taken only during a run.

import type { Direction } from "bridge/territory";
import { isForGame } from "../../../shell/ui/game-keys.ts";
import { keyName } from "../../../shell/ui/key-name.ts";
import { mainAction } from "../hud/actions.ts";
import { lookAround } from "../hud/narrator.ts";
import type { Page } from "../page.ts";
import { togglePace, toggleSound, toggleView } from "../toggles.ts";

/** By the key's place, so that the four make a cross in any layout. */
const DIRECTIONS: Record<string, Direction> = {
  ArrowUp: "up",
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
  KeyW: "up",
  KeyD: "right",
  KeyS: "down",
  KeyA: "left",
};

/** A key that follows another this closely was pressed before the player saw that the run had ended. */
const AFTERMATH_MILLIS = 700;

/** A number pad's arrows have the names of arrows, but other codes. */
function directionOf({ key, code }: KeyboardEvent): Direction | undefined {
  return DIRECTIONS[key] ?? DIRECTIONS[code];
}

export function listenToKeys(page: Page, isInView: () => boolean): void {
  const { board, rust, run, command, latest } = page;
  let lastTakenAt = Number.NEGATIVE_INFINITY;

  /** These work anywhere in the game but a dialog. */
  const gameKeys: Record<string, () => void> = {
    p: () => command(latest().isGoing ? "pause" : "go"),
    escape: () => command("pause"),
    n: () => command("again"),
    l: () => lookAround(page),
    t: () => togglePace(page),
    v: () => toggleView(page),
    m: () => toggleSound(page),
    "?": () => page.showDialog("help"),
  };

  /** What a key does to the run, if it is one for that. */
  function steeringFor(event: KeyboardEvent, isOnBoard: boolean): (() => void) | undefined {
    const direction = directionOf(event);
    if (direction) return () => run(() => rust.press(direction));
    if (event.key === ".") return () => command("wait");
    if (event.key === " " && isOnBoard && latest().status !== "ready")
      return () => command("cancel");
    return undefined;
  }

  function onSteeringKey(event: KeyboardEvent, steer: () => void): void {
    const { takesSteering, pace, status } = latest();
    if (takesSteering) {
      event.preventDefault();
      lastTakenAt = event.timeStamp;
      // A key that is still held from the last stage must not start the next.
      if (!event.repeat || (pace === "step" && status === "playing")) steer();
    } else if (status !== "playing" && event.timeStamp - lastTakenAt < AFTERMATH_MILLIS) {
      event.preventDefault();
      if (event.repeat) lastTakenAt = event.timeStamp;
    }
  }

  addEventListener("keydown", (event) => {
    if (!isForGame(event, "input") || !isInView()) return;
    const isOnBoard = event.target === board || event.target === document.body;
    const steer = steeringFor(event, isOnBoard);
    if (steer) return onSteeringKey(event, steer);
    const name = keyName(event);
    const action = name === "enter" && isOnBoard ? mainAction(page).take : gameKeys[name];
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) action();
  });

  addEventListener("keyup", (event) => {
    const direction = directionOf(event);
    if (direction && latest().isGoing) run(() => rust.release(direction));
  });
}

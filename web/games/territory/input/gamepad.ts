// A gamepad. A browser tells of its buttons only when it is asked.

import type { Direction } from "bridge/territory";
import { hasDialog } from "../../../shell/ui/dialog-watch.ts";
import { mainAction } from "../hud/actions.ts";
import type { Page } from "../page.ts";

/** Between frames, and while none is drawn. */
const POLL_MILLIS = 30;
/** A stick that is tilted less than this is at rest. */
const DEAD_ZONE = 0.45;
/** The other axis must be this much stronger to take over, so that a diagonal does not stutter. */
const LOYALTY = 1.3;

type Control = Direction | "confirm" | "cancel" | "pause";

/** Their places in the standard mapping. */
const BUTTONS: Record<number, Control> = {
  0: "confirm",
  1: "cancel",
  9: "pause",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
};

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Over plain HTTP, or where the host's policy forbids them.
    return [];
  }
}

function stickOf({ axes: [x = 0, y = 0] }: Gamepad, held: Control[]): Direction[] {
  if (Math.hypot(x, y) < DEAD_ZONE) return [];
  const wasLevel = held.includes("left") || held.includes("right");
  const wasUpright = held.includes("up") || held.includes("down");
  const level = Math.abs(x) * (wasLevel ? LOYALTY : 1);
  const upright = Math.abs(y) * (wasUpright ? LOYALTY : 1);
  if (level > upright) return [x > 0 ? "right" : "left"];
  return [y > 0 ? "down" : "up"];
}

function controlsOf(pad: Gamepad, held: Control[]): Control[] {
  const pressed = pad.buttons.flatMap((button, index) => (button.pressed && BUTTONS[index]) || []);
  return [...pressed, ...stickOf(pad, held)];
}

/** Returns the way to ask now, which each frame does so that a press shows in it. */
export function createGamepad(page: Page, isInView: () => boolean): () => void {
  const { rust, run, command, latest } = page;
  let held: Control[] = [];
  let timer = 0;

  function press(control: Control): void {
    const { isGoing, pace, replay } = latest();
    if (control === "pause") command(isGoing ? "pause" : "go");
    else if (control === "cancel") command("cancel");
    else if (control !== "confirm") run(() => rust.press(control));
    else if (isGoing && !replay) command(pace === "step" ? "wait" : "cancel");
    else mainAction(page).take();
  }

  function release(control: Control): void {
    const isDirection = control !== "confirm" && control !== "cancel" && control !== "pause";
    if (isDirection) run(() => rust.release(control));
  }

  function poll(): void {
    const pads = connectedPads();
    if (pads.length === 0 && held.length === 0) return;
    clearTimeout(timer);
    timer = window.setTimeout(poll, POLL_MILLIS);
    const before = held;
    held = [...new Set(pads.flatMap((pad) => controlsOf(pad, before)))];
    // Every game on a page sees the same pad, so only the one with the focus obeys it.
    if (!document.hasFocus() || !isInView() || hasDialog()) return;
    for (const control of before.filter((control) => !held.includes(control))) release(control);
    for (const control of held.filter((control) => !before.includes(control))) press(control);
  }

  addEventListener("gamepadconnected", poll);
  // One that is known already fires no event.
  timer = window.setTimeout(poll);
  return poll;
}

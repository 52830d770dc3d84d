// The parts of a game's menu.

import { type Child, html } from "../dom.ts";
import type { ShellWords } from "../words/en.ts";
import type { Alerts } from "./alerts.ts";
import { button } from "./controls.ts";
import { closeDialog } from "./dialog.ts";

export function item(label: string, action: () => unknown): HTMLElement {
  return button(label, () => {
    closeDialog();
    action();
  });
}

/** Undefined if it would be empty. */
export function group(...items: Child[]): HTMLElement | undefined {
  return items.some(Boolean) ? html("div", { class: "grid" }, ...items) : undefined;
}

/** Undefined where the browser has no full screen. */
export function fullScreenItem({
  alerts,
  words,
}: {
  alerts: Alerts;
  words: ShellWords;
}): HTMLElement | undefined {
  async function enter(): Promise<void> {
    try {
      await document.documentElement.requestFullscreen();
    } catch {
      alerts.tell(words.noFullScreen);
    }
  }

  if (!document.fullscreenEnabled) return undefined;
  if (!document.fullscreenElement) return item(words.fullScreen, enter);
  return item(words.leaveFullScreen, () => document.exitFullscreen());
}

// The settings that a key, a button and the menu all switch.

import type { Page } from "./page.ts";

export function toggleView({ settings }: Page): void {
  settings.choose({ territoryView: settings.get("territoryView") === "flat" ? "iso" : "flat" });
}

export function togglePace({ settings }: Page): void {
  settings.choose({ territoryPace: settings.get("territoryPace") === "live" ? "step" : "live" });
}

export function toggleSound({ settings }: Page): void {
  settings.choose({ sound: settings.get("sound") === "muted" ? "audible" : "muted" });
}

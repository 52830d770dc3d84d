// The switch between the isometric and the top-down view, for its key and for the menu.

import type { Page } from "./page.ts";

export function toggleView({ settings, latest }: Page): void {
  settings.choose({ view: latest().view.flat ? "iso" : "flat" });
}

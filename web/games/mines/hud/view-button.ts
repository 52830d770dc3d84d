// The button that switches between the isometric and the top-down view. It shows where it leads.

import { svg } from "../../../shell/dom.ts";
import { button } from "../../../shell/ui/controls.ts";
import type { Page, Show } from "../page.ts";
import { toggleView } from "../view.ts";

/** Not among the shell's icons, which every game downloads. */
const GRIDS = {
  iso: "m12 5 10 7-10 7-10-7zM7 8.5l10 7m0-7-10 7",
  flat: "M5 5h14v14H5zM12 5v14M5 12h14",
};

export function buildViewButton(page: Page): { element: HTMLElement; show: Show } {
  const grid = svg("path", {});
  const icon = svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, grid);
  const element = button(icon, () => toggleView(page), "square view");
  return {
    element,
    show({ view }) {
      const other = view.flat ? "iso" : "flat";
      grid.setAttribute("d", GRIDS[other]);
      element.title = page.words.views[other];
      element.setAttribute("aria-label", element.title);
    },
  };
}

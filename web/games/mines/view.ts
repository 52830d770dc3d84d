// How the board is shown: its colours, and the player's choices for the camera.

import type { Surface } from "../../shell/canvas/surface.ts";
import type { Page, Show } from "./page.ts";

export interface View {
  show: Show;
  /** Once the rest of the page is built, and the canvas has its size. */
  start(): void;
}

export function toggleView({ settings, latest }: Page): void {
  settings.choose({ view: latest().view.flat ? "iso" : "flat" });
}

export function createView(page: Page, surface: Surface): View {
  const { rust, run, look, settings, board } = page;

  function paint(): void {
    run(() => {
      const { colour } = look;
      rust.setColours(colour("background"), colour("accent"), colour("closed"), colour("open"));
      rust.setFlat(settings.get("view") === "flat");
      // Last, so that the first view does not glide into place.
      rust.setAnimated(!look.prefersStill());
    });
  }

  return {
    show({ view }) {
      board.classList.toggle("zoomed", view.zoomed);
    },
    start() {
      paint();
      look.onChange(paint);
      surface.keepFitted(run);
    },
  };
}

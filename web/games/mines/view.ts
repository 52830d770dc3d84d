// How the board is shown: its colours, and the player's choices for the camera and for presses.

import type { Surface } from "../../shell/canvas/surface.ts";
import type { Page, Show } from "./page.ts";
import { keepView } from "./storage/views.ts";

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

  function applySettings(): void {
    const { colour } = look;
    const tileSize = settings.get("minesTileSize");
    rust.setColours(colour("background"), colour("accent"), colour("closed"), colour("open"));
    rust.setFlat(settings.get("view") === "flat");
    rust.setTileSize(tileSize === "fit" ? undefined : Number(tileSize));
    rust.setOptions(
      settings.get("minesQuestions") === "on",
      settings.get("minesNumberFlags") === "on",
      settings.get("minesTapZoom") === "on",
      Number(settings.get("minesLongPress")),
    );
  }

  function applyMotion(): void {
    rust.setAnimated(!look.prefersStill());
  }

  return {
    show({ view }) {
      board.classList.toggle("zoomed", view.zoomed);
    },
    start() {
      run(applySettings);
      surface.keepFitted(run);
      keepView(page);
      // Last, so that the first view does not glide into place.
      applyMotion();
      // The look is applied anew after any change of settings.
      look.onChange(() => {
        applyMotion();
        run(applySettings);
      });
    },
  };
}

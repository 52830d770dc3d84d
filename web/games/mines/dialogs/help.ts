// How to play.

import { html } from "../../../shell/dom.ts";
import { showDialog } from "../../../shell/ui/dialog.ts";
import type { Page } from "../page.ts";
import { sketch } from "../sketch.ts";

const NEIGHBOURS = [".....", ".+++.", ".+2+.", ".+++.", "....."];

export function showHelp({ words }: Page): void {
  const keys = Object.entries(words.keys).flatMap(([key, meaning]) => [
    html("dt", {}, html("kbd", {}, key)),
    html("dd", {}, meaning),
  ]);
  showDialog(
    words,
    words.howToPlay,
    html("p", {}, words.helpGoal),
    html("figure", {}, sketch(NEIGHBOURS), html("figcaption", {}, words.helpNeighbours)),
    html("ul", {}, ...words.helpSteps.map((step) => html("li", {}, step))),
    html("dl", { class: "keys" }, ...keys),
  );
  // Nothing in the text takes focus, and the keyboard must be able to scroll it.
  document.querySelector(".content")?.setAttribute("tabindex", "0");
}

// How to play.

import { html } from "../../../shell/dom.ts";
import { showHelpDialog } from "../../../shell/ui/help-dialog.ts";
import type { Page } from "../page.ts";
import { sketch } from "../sketch.ts";

const NEIGHBOURS = [".....", ".+++.", ".+2+.", ".+++.", "....."];

export function showHelp({ words }: Page): void {
  showHelpDialog(
    words,
    words.keys,
    html("p", {}, words.helpGoal),
    html("figure", {}, sketch(NEIGHBOURS), html("figcaption", {}, words.helpNeighbours)),
    html("ul", {}, ...words.helpSteps.map((step) => html("li", {}, step))),
  );
}

// How to play.

import { html } from "../../../shell/dom.ts";
import { showHelpDialog } from "../../../shell/ui/help-dialog.ts";
import { item } from "../../../shell/ui/menu.ts";
import type { Page } from "../page.ts";
import { sketch } from "../picture/sketch.ts";
import { preferenceWords } from "../words/preferences/words.ts";

const NEIGHBOURS = [".....", ".+++.", ".+2+.", ".+++.", "....."];

export function showHelp(page: Page): void {
  const { words } = page;
  const { offers, room } = page.latest().game;
  const help = preferenceWords();
  showHelpDialog(
    words,
    help.keys,
    html("p", {}, help.helpGoal),
    html("figure", {}, sketch(NEIGHBOURS, "yellow"), html("figcaption", {}, help.helpNeighbours)),
    offers.otherGames && !room && item(help.learnInSchool, () => page.openSchool()),
    html("ul", {}, ...help.helpSteps.map((step) => html("li", {}, step))),
  );
}

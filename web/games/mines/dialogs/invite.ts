// Choosing what a room plays.

import type { Contest, Level } from "bridge/mines";
import { html } from "../../../shell/dom.ts";
import { showInviteDialog } from "../../../shell/room/ui/invite.ts";
import { choice } from "../../../shell/ui/choice.ts";
import { labelled, select } from "../../../shell/ui/controls.ts";
import { phrases } from "../../../shell/words/format.ts";
import { inPageLanguage } from "../../../shell/words/page-language.ts";
import type { Page } from "../page.ts";
import { CONTEST_WORDS } from "../room/words/contests.ts";

export function showInvite(page: Page): void {
  const { words, rust } = page;
  const { contests, explanations, how, board } = inPageLanguage(CONTEST_WORDS);
  let contest: Contest = "coop";
  let level = page.latest().game.dailyLevel;

  const explanation = html("small", { "aria-live": "polite" }, explanations[contest]);
  const ways = choice<Contest>(how, contests, contest, (chosen) => {
    contest = chosen;
    explanation.textContent = explanations[chosen];
  });
  function nameOf(option: Level): string {
    const { width, height, mines } = rust.sizeOf(option);
    return phrases(words.levels[option], words.sizeLine(width, height, mines));
  }
  const levels = select(Object.keys(words.levels) as Level[], nameOf, level, (chosen) => {
    level = chosen;
  });

  showInviteDialog(page, [labelled(board, levels), ways, explanation], () => {
    const { width, height, mines } = rust.sizeOf(level);
    return rust.roomTerms(contest, width, height, mines);
  });
}

// The stages, each with its best score at the pace that is set.

import type { Choice } from "bridge/territory";
import { html } from "../../../shell/dom.ts";
import { button } from "../../../shell/ui/controls.ts";
import { closeDialog, showDialog } from "../../../shell/ui/dialog.ts";
import { phrases } from "../../../shell/words/format.ts";
import type { Page } from "../page.ts";
import { shapeOf, sketch } from "../sketch.ts";
import { pointsText } from "../words/situation.ts";
import { dialogWords } from "./words/words.ts";

export function showStages(page: Page): void {
  const { rust } = page;
  const words = dialogWords(page);
  const { title: shown, pace } = page.latest();
  const scores = page.bests.all();
  const choices = rust.choices();

  function cardOf({ title, contest, arena }: Choice): HTMLElement {
    function begin(): void {
      if (title.day === undefined) page.run(() => rust.chooseStage(title.stage));
      else page.command("daily");
      closeDialog(page.board);
    }

    const best = scores[contest];
    const result = best ? `${best.isCleared ? "✓ " : ""}${pointsText(best.score)}` : words.noScore;
    const card = button(sketch(shapeOf(arena)), begin, "card");
    const isDaily = title.day !== undefined;
    card.append(
      html("b", {}, isDaily ? "" : `${title.stage} `),
      html("span", {}, isDaily ? words.daily : words.stageNames[title.stage - 1]),
      html("small", {}, result),
    );
    const isShown = !shown.isTyped && shown.stage === title.stage && shown.day === title.day;
    card.setAttribute("aria-current", String(isShown));
    return card;
  }

  const stages = choices.filter(({ title }) => title.day === undefined);
  const bests = stages.flatMap(({ contest }) => scores[contest] ?? []);
  const total = pointsText(bests.reduce((sum, { score }) => sum + score, 0));
  const cleared = bests.filter(({ isCleared }) => isCleared).length;
  const dialog = showDialog(
    words,
    phrases(words.stages, pace === "step" && words.paces.step),
    bests.length > 0 && html("p", {}, words.totalOfBests(total, cleared)),
    html("div", { class: "stages" }, ...choices.map(cardOf)),
  );
  dialog.classList.add("stages-dialog");
}

// Links to a run, and to its stage.

import { html } from "../../../shell/dom.ts";
import { button } from "../../../shell/ui/controls.ts";
import { copyBox } from "../../../shell/ui/copy-box.ts";
import { outcomeLine, showDialog } from "../../../shell/ui/dialog.ts";
import { linkTo } from "../../../shell/urls.ts";
import type { Page } from "../page.ts";
import { dialogWords } from "./words/words.ts";

export function showShare(page: Page): void {
  const { rust, latest } = page;
  const words = dialogWords(page);
  const outcome = outcomeLine();
  const { element: copied, copy } = copyBox(words, outcome);
  const hasRun = latest().status !== "ready" || latest().replay !== undefined;
  showDialog(
    words,
    words.share,
    html(
      "div",
      { class: "stack" },
      hasRun && button(words.linkToRun, () => copy(linkTo({ query: [], game: rust.record() }))),
      button(words.linkToStage, () => copy(linkTo(rust.linkToStage()))),
    ),
    hasRun && html("small", {}, words.aboutLinks),
    copied,
    outcome.element,
  );
}

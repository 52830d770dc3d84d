// How to play.

import { html } from "../../../shell/dom.ts";
import { showHelpDialog } from "../../../shell/ui/help-dialog.ts";
import type { Page } from "../page.ts";
import { dialogWords } from "./words/words.ts";

export function showHelp(page: Page): void {
  const words = dialogWords(page);
  const steps = words.helpSteps.map((step) => html("li", {}, step));
  const news = words.stageNews.map((text) => html("li", {}, text));
  showHelpDialog(
    words,
    words.keys,
    html("ul", {}, ...steps),
    html("h3", {}, words.eachStageAdds),
    html("ol", { start: 2 }, ...news),
  );
}

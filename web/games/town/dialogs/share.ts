// Links to a game and to its deal, and its record.

import { html } from "../../../shell/dom.ts";
import { button } from "../../../shell/ui/controls.ts";
import { copyBox } from "../../../shell/ui/copy-box.ts";
import { outcomeLine, showDialog } from "../../../shell/ui/dialog.ts";
import { saveFile } from "../../../shell/ui/files.ts";
import { linkTo } from "../../../shell/urls.ts";
import type { Page } from "../page.ts";
import { dialogWords } from "./words/words.ts";

export function showShare(page: Page, record: string): void {
  const words = dialogWords(page);
  const outcome = outcomeLine();
  const { element: copied, copy } = copyBox(words, outcome);
  const copyLink = (game?: string): Promise<void> => copy(linkTo({ query: [], game }));

  function save(): void {
    saveFile("town.txt", record);
    outcome.tell(words.saved);
  }

  showDialog(
    words,
    words.share,
    html("p", {}, words.shareWarning),
    html(
      "div",
      { class: "stack" },
      button(words.linkToGame, () => copyLink(record)),
      // A record's first line is its set-up.
      button(words.linkToDeal, () => copyLink(record.split("\n")[0])),
    ),
    html(
      "div",
      { class: "grid" },
      button(words.copyRecord, () => copy(record)),
      button(words.saveRecord, save),
    ),
    copied,
    outcome.element,
  );
}

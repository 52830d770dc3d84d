// Links, FEN and PGN.

import { html } from "../../../shell/dom.ts";
import { button } from "../../../shell/ui/controls.ts";
import { copyBox } from "../../../shell/ui/copy-box.ts";
import { outcomeLine, showDialog } from "../../../shell/ui/dialog.ts";
import { saveFile } from "../../../shell/ui/files.ts";
import { linkTo } from "../../../shell/urls.ts";
import type { Page } from "../page.ts";
import { dialogWords } from "./words/words.ts";

export function showShare(page: Page): void {
  const { rust } = page;
  const words = dialogWords(page);
  const outcome = outcomeLine();
  const { element: copied, copy } = copyBox(words, outcome);
  const isPuzzle = page.latest().activity === "puzzle";

  function savePgn(): void {
    saveFile("chess.pgn", rust.pgn());
    outcome.tell(words.saved);
  }

  showDialog(
    words,
    words.share,
    html(
      "div",
      { class: "stack" },
      button(isPuzzle ? words.linkToPuzzle : words.linkToGame, () =>
        copy(linkTo(rust.linkToGame())),
      ),
      button(words.linkToPosition, () => copy(linkTo(rust.linkToPosition()))),
    ),
    html(
      "div",
      { class: "grid" },
      button(words.copyFen, () => copy(rust.fen())),
      button(words.copyPgn, () => copy(rust.pgn())),
      button(words.savePgn, savePgn),
    ),
    copied,
    outcome.element,
  );
}

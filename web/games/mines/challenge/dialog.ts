// Makes a challenge of the game that has just been won.

import { challengeLink } from "bridge/mines-results";
import { html } from "../../../shell/dom.ts";
import { nameField, nameSlot } from "../../../shell/room/own-name.ts";
import { button, labelled } from "../../../shell/ui/controls.ts";
import { copyBox } from "../../../shell/ui/copy-box.ts";
import { outcomeLine, showDialog } from "../../../shell/ui/dialog.ts";
import { linkTo } from "../../../shell/urls.ts";
import type { Page } from "../page.ts";
import { secondsText } from "../words/format.ts";
import { withResultWords } from "../words/results/words.ts";
import { isRacing, readRival } from "./rival.ts";

export function showChallenge(page: Page): void {
  const words = withResultWords(page.words);
  const { status, summary, clock } = page.latest().game;
  // Another game may have begun while this chunk was on its way.
  if (status !== "won" || !summary?.fair) return;
  const record = page.rust.text();
  const rival = readRival(page);
  const answered = rival && isRacing(page, rival) ? rival.millis : undefined;
  const outcome = outcomeLine();
  const { element: copied, copy } = copyBox(words, outcome);
  const name = nameField(page.store, copyLink);

  async function copyLink(): Promise<void> {
    const link = challengeLink(record, name.value, answered);
    if (!link) return outcome.warn(words.noChallenge);
    nameSlot(page.store).write({ name: name.value });
    await copy(linkTo({ query: [["challenge", link.challenge]], game: link.game }));
  }

  const time = html(
    "p",
    { class: "time-to-beat" },
    html("small", {}, `${words.yourTime} `),
    html("b", {}, secondsText(words, clock.millis)),
  );
  const isAnswer = answered !== undefined;
  const dialog = showDialog(
    words,
    isAnswer ? words.sendBack : words.challengeAFriend,
    time,
    html("p", {}, isAnswer ? words.answerNote : words.challengeNote),
    labelled(words.yourName, name),
    button(words.copyChallenge, copyLink, "primary"),
    copied,
    outcome.element,
  );
  dialog.classList.add("form-dialog", "challenge");
}

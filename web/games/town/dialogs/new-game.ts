// Choosing who plays a new game, here or in a room.

import type { Level } from "bridge/town";
import { html } from "../../../shell/dom.ts";
import { inviteButton, showInviteDialog } from "../../../shell/room/ui/invite.ts";
import { choice } from "../../../shell/ui/choice.ts";
import { button } from "../../../shell/ui/controls.ts";
import { closeDialog, showDialog } from "../../../shell/ui/dialog.ts";
import type { Page } from "../page.ts";
import { dialogWords } from "./words/words.ts";

const MOST_PLAYERS = 4;

/** One button for each of those numbers. */
function numberChoice(
  legend: string,
  names: Record<number, string>,
  chosen: number,
  onChange: (value: number) => void,
): HTMLElement {
  return choice<string>(legend, names, String(chosen), (value) => onChange(Number(value)));
}

export function showInvite(page: Page): void {
  const words = dialogWords(page);
  let { level } = page.latest().setup;
  let filledTo = 1;
  const levels = choice<Level>(words.levelLabel, words.levels, level, (chosen) => {
    level = chosen;
  });
  const sizes = { 1: words.noComputers, 2: "2", 3: "3", 4: "4" };
  const fill = numberChoice(words.filledTo, sizes, filledTo, (chosen) => {
    filledTo = chosen;
  });
  showInviteDialog(page, [fill, levels], () => page.rust.roomTerms(filledTo, filledTo - 1, level));
}

export function showNewGame(page: Page): void {
  const words = dialogWords(page);
  const { setup, offers, room } = page.latest();
  let { bots, level } = setup;
  let people = room ? 1 : Math.max(setup.players - bots, 1);
  const note = html("p", { class: "table-note", role: "status" });
  const levels = choice<Level>(words.levelLabel, words.levels, level, (chosen) => {
    level = chosen;
  });
  const persons = numberChoice(
    words.people,
    { 1: "1", 2: "2", 3: "3", 4: "4" },
    people,
    (chosen) => {
      people = chosen;
      update();
    },
  );
  bots = Math.min(bots, MOST_PLAYERS - people);
  const computers = numberChoice(
    words.computers,
    { 0: "0", 1: "1", 2: "2", 3: "3" },
    bots,
    (chosen) => {
      bots = chosen;
      update();
    },
  );

  /** The computers give way to people. */
  function update(): void {
    const buttons = [...computers.querySelectorAll("button")];
    if (people + bots > MOST_PLAYERS) buttons[MOST_PLAYERS - people]?.click();
    for (const [count, made] of buttons.entries()) made.disabled = people + count > MOST_PLAYERS;
    levels.toggleAttribute("disabled", bots === 0);
    note.textContent = words.tableNotes[people > 1 ? "shared" : bots > 0 ? "computers" : "solo"];
  }

  function begin(): void {
    page.run(() => page.rust.begin(people + bots, bots, level));
    closeDialog(page.board);
  }

  function startOver(): void {
    page.command("newGame");
    closeDialog(page.board);
  }

  update();
  const isPostsGame = page.address.game !== undefined && !offers.includes("addressGame") && !room;
  const dialog = showDialog(
    words,
    words.newGame,
    isPostsGame && button(words.startPageGameOver, startOver),
    persons,
    computers,
    levels,
    note,
    html(
      "div",
      { class: "wide" },
      inviteButton(page, () => showInvite(page)),
      button(words.start, begin, "primary"),
    ),
  );
  dialog.classList.add("form-dialog");
}

// The minesweeper in a room. This is a chunk, with the wasm that all rooms have.

import type { Report } from "bridge/mines";
import { byId, html } from "../../../shell/dom.ts";
import type { Destination, Visit } from "../../../shell/room/doorway.ts";
import { download, wordsFrom } from "../../../shell/room/download.ts";
import type { GameView } from "../../../shell/room/ui/view.ts";
import { openVisit, type RoomPart } from "../../../shell/room/visit.ts";
import { button } from "../../../shell/ui/controls.ts";
import { phrases } from "../../../shell/words/format.ts";
import type { Page } from "../page.ts";
import { createNarrator } from "./narrator.ts";
import styles from "./room.css?text";
import { buildRoster, colourOf } from "./roster.ts";
import { captionOf, hasEnded, noteOf, outcomeOf } from "./situation.ts";
import type { RoomWords } from "./words/en.ts";
import en from "./words/en.ts?chunk";
import ja from "./words/ja.ts?chunk";
import ko from "./words/ko.ts?chunk";

export function start(): Promise<void> {
  return download({ en, ko, ja });
}

function gameViewOf(page: Page, words: RoomWords): GameView {
  const { room, level, width, height, mines } = page.latest().game;
  const standing = room?.standings[room.own ?? room.shown];
  const size = level ? page.words.levels[level] : page.words.sizeLine(width, height, mines);
  return {
    label: room?.contest ? phrases(words.contests[room.contest], size) : page.info.title,
    // Nobody has turns, so it calls a player only to a board that waits for its first click.
    isOwnTurn: standing?.status === "ready",
    isOver: standing !== undefined && hasEnded(standing),
    unplayable: room?.unplayable,
    drifted: room?.drifted,
    describe: (seat) => ({ colour: colourOf(page, seat) }),
  };
}

function buildPart(
  page: Page,
  words: RoomWords,
  status: HTMLElement,
  offer: HTMLElement,
): RoomPart<Report> {
  const { words: pageWords, command } = page;
  const roster = buildRoster(page, words);
  const narrator = createNarrator();
  const row = html("div", { id: "room" }, roster.element);
  const caption = html("p");
  const [title, note] = [html("h2"), html("p")];
  const choices = html(
    "div",
    { class: "choices" },
    button(pageWords.activities.replay, () => command("replay")),
    button(pageWords.review, () => command("review")),
  );
  const outcome = html("div", { class: "outcome" }, title, note);
  const end = html(
    "section",
    { class: "end shared", "aria-label": pageWords.result },
    outcome,
    choices,
  );
  byId("bar").lastElementChild?.before(status);
  byId("bar").append(row);
  byId("panel").append(end);
  byId("voice").after(narrator.element);
  document.querySelector(".caption > div")?.prepend(caption);

  return {
    show(names, report) {
      const { game } = page.latest();
      const { room } = game;
      if (!room) return;
      const situation = { words, pageWords, game, room, names };
      roster.show(room, names);
      roster.element.hidden = room.standings.length === 0 || game.activity !== "room";
      caption.textContent = captionOf(situation);
      byId("dock").classList.toggle("watching", room.shown !== room.own);
      end.hidden = game.activity !== "room" || !hasEnded(game);
      if (!end.hidden) {
        title.textContent = outcomeOf(situation, room.shown);
        note.textContent = noteOf(situation);
      }
      const place = end.hidden ? row : choices;
      if (offer.parentElement !== place)
        place.insertBefore(offer, end.hidden ? null : choices.firstChild);
      if (report) narrator.tell(situation, report);
    },
    close() {
      for (const part of [status, row, end, caption, narrator.element]) part.remove();
      byId("dock").classList.remove("watching");
    },
  };
}

export async function visit(
  page: Page,
  destination: Destination,
): Promise<Visit<Report> | undefined> {
  const { rust, run } = page;
  const words = await wordsFrom<RoomWords>({ en, ko, ja });
  return openVisit<Report>(
    page,
    {
      words,
      styles,
      enter: (id) => run(() => rust.enterRoom(id)),
      follow: (transcript) => run(() => rust.followRoom(transcript)),
      leave: () => page.command("leaveRoom"),
      sentIn: ({ sent }) => sent,
      view: () => gameViewOf(page, words),
      build: (status, offer) => buildPart(page, words, status, offer),
    },
    destination,
  );
}

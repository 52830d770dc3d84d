// Town in a room. This is a chunk, with the wasm that all rooms have.

import type { Report } from "bridge/town";
import { byId, html } from "../../../shell/dom.ts";
import type { Destination, Visit } from "../../../shell/room/doorway.ts";
import { download, wordsFrom } from "../../../shell/room/download.ts";
import type { GameView } from "../../../shell/room/ui/view.ts";
import { openVisit, type RoomPart } from "../../../shell/room/visit.ts";
import { button } from "../../../shell/ui/controls.ts";
import { say } from "../../../shell/ui/voice.ts";
import { phrases } from "../../../shell/words/format.ts";
import type { Page } from "../page.ts";
import { nameOf } from "../seats.ts";
import type { RoomWords } from "./words/en.ts";
import en from "./words/en.ts?chunk";
import ja from "./words/ja.ts?chunk";
import ko from "./words/ko.ts?chunk";

export function start(): Promise<void> {
  return download({ en, ko, ja });
}

/** After this long, the way to replace a player comes out of the menu. */
const ABSENCE_MILLIS = 45_000;

function gameViewOf({ latest, words: { colours } }: Page, words: RoomWords): GameView {
  const { room, task } = latest();
  return {
    label: phrases(words.town, room?.hasComputers && words.withComputers),
    isOwnTurn: room?.isOwnTurn ?? false,
    isOver: task.kind === "review",
    unplayable: room?.unplayable,
    drifted: room?.drifted,
    describe(member) {
      const seat = room?.hasStarted ? room.members.indexOf(member) : member;
      return { colour: `var(--seat-${seat}, transparent)`, part: colours[seat] };
    },
  };
}

function buildPart(page: Page, status: HTMLElement, offer: HTMLElement): RoomPart<Report> {
  const { words, run, rust } = page;
  const absent = (): number | undefined => page.latest().room?.coverable[0];
  const cover = button("", () => {
    const seat = absent();
    if (seat !== undefined) run(() => rust.cover(seat));
  });
  cover.id = "cover";
  const row = html("div", { id: "room" }, status, offer, cover);
  byId("actions").before(row);
  let timer: number | undefined;
  let timed = "";

  return {
    show() {
      const report = page.latest();
      const seat = absent();
      if (seat !== undefined) cover.textContent = words.cover(nameOf(words, report, seat));
      const awaited = `${seat} ${report.revision}`;
      if (awaited === timed) return;
      timed = awaited;
      cover.hidden = true;
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        cover.hidden = seat === undefined;
        if (!cover.hidden) say(cover.textContent ?? "");
      }, ABSENCE_MILLIS);
    },
    close() {
      clearTimeout(timer);
      row.remove();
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
      enter: (id) => run(() => rust.enterRoom(id)),
      follow: (text, onlineSince) => run(() => rust.followRoom(text, onlineSince !== undefined)),
      leave: () => page.command("leaveRoom"),
      sentIn: ({ sent }) => sent,
      view: () => gameViewOf(page, words),
      build: (status, offer) => buildPart(page, status, offer),
    },
    destination,
  );
}

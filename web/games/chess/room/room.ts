// Chess in a room. This is a chunk, with the wasm that all rooms have.

import type { Color, Report } from "bridge/chess";
import { byId, html } from "../../../shell/dom.ts";
import type { Destination, Visit } from "../../../shell/room/doorway.ts";
import { download, wordsFrom } from "../../../shell/room/download.ts";
import type { GameView } from "../../../shell/room/ui/view.ts";
import { openVisit, type RoomPart } from "../../../shell/room/visit.ts";
import { button, setAvailable } from "../../../shell/ui/controls.ts";
import { phrases } from "../../../shell/words/format.ts";
import type { Page } from "../page.ts";
import { clockName } from "../words/clock.ts";
import styles from "./room.css?text";
import type { RoomWords } from "./words/en.ts";
import en from "./words/en.ts?chunk";
import ja from "./words/ja.ts?chunk";
import ko from "./words/ko.ts?chunk";

export function start(): Promise<void> {
  return download({ en, ko, ja });
}

const PIECE_COLOURS = { white: "#fffaf0", black: "#2b2420" };
/** The second press on Resign counts between these times, so a double click does not. */
const CONFIRM_MILLIS = [500, 4000] as const;

function gameViewOf({ latest, words: { sides } }: Page, words: RoomWords): GameView {
  const { room, isInPlay } = latest();
  return {
    label: phrases(words.chess, clockName(room?.clock)),
    isOwnTurn: room?.isOwnTurn ?? false,
    isOver: (room?.hasStarted ?? false) && !isInPlay,
    unplayable: room?.unplayable,
    drifted: room?.drifted,
    describe(seat) {
      const side: Color = seat === room?.whiteSeat ? "white" : "black";
      return { colour: PIECE_COLOURS[side], part: sides[side] };
    },
  };
}

function buildResign({ command, latest }: Page, words: RoomWords): HTMLElement {
  const [least, most] = CONFIRM_MILLIS;
  let askedAt: number | undefined;
  const resign = button(words.resign, () => {
    if (!latest().offers.includes("resign")) return;
    if (askedAt !== undefined) return performance.now() - askedAt > least && command("resign");
    askedAt = performance.now();
    resign.textContent = words.sure;
    setTimeout(() => {
      askedAt = undefined;
      resign.textContent = words.resign;
    }, most);
  });
  resign.setAttribute("aria-live", "polite");
  return resign;
}

function buildPart(
  page: Page,
  words: RoomWords,
  status: HTMLElement,
  offer: HTMLElement,
): RoomPart<Report> {
  const row = html("div", { id: "room" }, status, offer);
  const draw = button(words.draw, () => page.command("offerDraw"));
  draw.title = words.offerDraw;
  const resign = buildResign(page, words);
  byId("panel").prepend(row);
  byId("actions").prepend(draw, resign);
  let claimTimer: number | undefined;

  return {
    show() {
      const { room, offers } = page.latest();
      draw.hidden = !room?.side;
      resign.hidden = !room?.side;
      setAvailable(draw, offers.includes("offerDraw"));
      setAvailable(resign, offers.includes("resign"));
      clearTimeout(claimTimer);
      if (room?.claimInMillis) {
        claimTimer = window.setTimeout(
          () => page.run(page.rust.checkClock),
          room.claimInMillis + 1,
        );
      }
    },
    close() {
      clearTimeout(claimTimer);
      for (const part of [row, draw, resign]) part.remove();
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
      follow: (transcript, onlineSince) => run(() => rust.followRoom(transcript, onlineSince)),
      leave: () => page.command("leaveRoom"),
      sentIn: ({ sent }) => sent,
      view: () => gameViewOf(page, words),
      build: (status, offer) => buildPart(page, words, status, offer),
    },
    destination,
  );
}

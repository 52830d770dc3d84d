// The rooms in My games. It connects to nothing, so each is as it was when it was last open.

import { html } from "../../dom.ts";
import { closeDialog } from "../../ui/dialog.ts";
import { shelfRow } from "../../ui/shelf-row.ts";
import type { ShellWords } from "../../words/en.ts";
import { inPageLanguage } from "../../words/page-language.ts";
import type { Rooms } from "../doorway.ts";
import { readLink, storageNameOf } from "../link.ts";
import { type Keeper, openRoomStorage, type SavedSeat, savedSeats } from "../storage.ts";
import { SHELF_WORDS } from "../words/shelf.ts";

interface Page extends Keeper {
  words: ShellWords;
  rooms: Pick<Rooms<never>, "open" | "leave">;
}

/** Puts them above the games in `shelf`, the element of a `shelfList`. */
export function addRooms(page: Page, shelf: HTMLElement): void {
  const words = inPageLanguage(SHELF_WORDS);
  const isOwnTurn = ({ card }: SavedSeat): number => Number(card?.status === "ownTurn");
  const seats = savedSeats(page).sort(
    (one, other) => isOwnTurn(other) - isOwnTurn(one) || other.playedAt - one.playedAt,
  );

  function rowOf({ link, card, playedAt }: SavedSeat): HTMLElement {
    const status = card?.status ?? "waiting";
    function enter(): void {
      closeDialog();
      void page.rooms.open({ link });
    }
    async function remove(): Promise<void> {
      const read = readLink(link);
      page.rooms.leave(link);
      if (typeof read !== "string") await openRoomStorage(page, storageNameOf(read)).delete();
    }
    const shelfCard = {
      picture: html("span", { class: "room-mark", "data-status": status }, words.statuses[status]),
      title: card?.names.join(", ") ?? "",
      result: card?.label ?? "",
      actions: [{ label: words.enter, take: enter }],
    };
    const rowWords = { ...page.words, deleteForGood: words.giveUpSeat };
    return shelfRow(rowWords, shelfCard, { playedAt, unfinished: status === "ownTurn" }, remove);
  }

  if (seats.length === 0) return;
  const attributes = { class: "shelf rooms", tabindex: -1, "aria-label": words.rooms };
  shelf.prepend(html("ul", attributes, ...seats.map(rowOf)));
}

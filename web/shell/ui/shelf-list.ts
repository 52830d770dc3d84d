// My games, as a list. It reads a few games at a time, so it opens at once however many there are.

import { html } from "../dom.ts";
import type { Shelf } from "../storage/shelf.ts";
import type { Shelved } from "../storage/shelf-database.ts";
import type { ShellWords } from "../words/en.ts";
import { button } from "./controls.ts";
import { type ShelfCard, shelfRow } from "./shelf-row.ts";

const GAMES_AT_A_TIME = 20;

export interface ShelfList {
  element: HTMLElement;
  /** Reads the shelf again, from its top. */
  refresh(): Promise<void>;
}

/** `onDeleted` is called after each deletion, which may have changed this page's save. */
export function shelfList<Game extends Shelved>(
  words: ShellWords,
  shelf: Shelf<Game>,
  cardOf: (game: Game) => ShelfCard,
  onDeleted: () => void,
): ShelfList {
  let unfinishedOnly = false;
  let last: Game | undefined;
  /** Counts the reads, so that a slow one cannot add to the list of a later one. */
  let reads = 0;

  const list = html("ul", { class: "shelf", tabindex: -1, "aria-label": words.myGames });
  const empty = html("p", { class: "shelf-empty", hidden: true });
  const more = button(words.showMore, () => read(last));
  more.hidden = true;
  const filters = [false, true].map((only) =>
    button(only ? words.unfinishedGames : words.allGames, () => {
      unfinishedOnly = only;
      void read(undefined);
    }),
  );

  function showIfEmpty(): void {
    empty.textContent = unfinishedOnly ? words.noUnfinishedGames : words.noGames;
    empty.hidden = list.children.length > 0 || !more.hidden;
  }

  async function read(after: Game | undefined): Promise<void> {
    reads += 1;
    const thisRead = reads;
    for (const [index, filter] of filters.entries()) {
      filter.setAttribute("aria-pressed", String(index === Number(unfinishedOnly)));
    }
    // One more than is shown, to learn whether there are more.
    const entries = await shelf.list({ unfinishedOnly, after, count: GAMES_AT_A_TIME + 1 });
    if (thisRead !== reads) return;
    const games = entries.slice(0, GAMES_AT_A_TIME).map(({ game }) => game);
    const rows = games.map(rowOf);
    if (!after) list.replaceChildren();
    list.append(...rows);
    if (after) rows[0]?.querySelector("button")?.focus({ preventScroll: true });
    last = games.at(-1);
    more.hidden = entries.length <= GAMES_AT_A_TIME;
    showIfEmpty();
  }

  function rowOf(game: Game): HTMLElement {
    async function remove(): Promise<void> {
      await shelf.delete(game.id);
      onDeleted();
    }
    return shelfRow(words, cardOf(game), game, remove, showIfEmpty);
  }

  const filter = html("div", { class: "switch" }, ...filters);
  const element = html("div", { class: "shelf-list" }, filter, list, empty, more);
  return { element, refresh: () => read(undefined) };
}
